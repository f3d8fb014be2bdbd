//! A build of the command, timed from outside.

use std::{
    io::{Read, Seek, Write},
    path::PathBuf,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Program(pub PathBuf);

pub struct Timed {
    pub output: String,
    pub cpu: Duration,
    pub clock: Duration,
}

impl Program {
    /// Runs it on so many cores, and it takes a thread for each. The input comes from a file, so
    /// it is all there at once.
    pub fn run(&self, cores: usize, words: &str, input: &str) -> Result<Timed> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new("taskset");
        command
            .args(["--cpu-list", &format!("0-{}", cores - 1)])
            .arg(&self.0)
            .args(words.split(' '));

        let (start, mut output) = (Instant::now(), String::new());
        let mut child = (command.stdin(file).stdout(Stdio::piped()).spawn())
            .context("this work needs Linux, with taskset")?;
        child.stdout.take().context("no pipe")?.read_to_string(&mut output)?;
        let end = child.wait4()?;
        ensure!(end.status.success(), "`{} {words}` failed", self.0.display());
        Ok(Timed { output, cpu: end.rusage.utime + end.rusage.stime, clock: start.elapsed() })
    }
}
