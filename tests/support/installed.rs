//! `cargo test` needs only Rust, so a test that needs another program is skipped without it.
//! `cargo xtask test` makes sure of Python and Node.js first.

use std::{
    io::{self, Write},
    process::Command,
    thread,
};

/// Whether one of these programs does not run, in which case it says that the test is skipped.
pub fn lacks(programs: &[&str]) -> bool {
    let runs = |program: &str| {
        Command::new(program).arg("--version").output().is_ok_and(|it| it.status.success())
    };
    let Some(missing) = programs.iter().find(|program| !runs(program)) else { return false };
    let test = thread::current();
    // Straight to the stream, since the harness hides what a passing test prints.
    let mut stderr = io::stderr();
    writeln!(stderr, "Skipped in {}: there is no {missing}.", test.name().unwrap()).unwrap();
    true
}
