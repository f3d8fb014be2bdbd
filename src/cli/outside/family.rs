//! A bot's process and all that it starts, which must not outlive the command.

use std::{
    collections::BTreeMap,
    io,
    process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::common::crew::lock;

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

struct Running {
    children: BTreeMap<u64, Box<dyn ChildWrapper>>,
    started: u64,
    is_watching: bool,
    last_act: Option<LastAct>,
}

type LastAct = Box<dyn FnOnce() + Send>;

static RUNNING: Mutex<Running> = Mutex::new(Running {
    children: BTreeMap::new(),
    started: 0,
    is_watching: false,
    last_act: None,
});

impl Running {
    fn watch(&mut self) -> io::Result<()> {
        if !self.is_watching {
            watch_signals()?;
        }
        self.is_watching = true;
        Ok(())
    }
}

/// Sets what is done if a signal ends the command, once every bot is killed. It must touch no bot.
pub fn on_interrupt(last_act: Option<LastAct>) -> io::Result<()> {
    let mut running = lock(&RUNNING);
    running.last_act = last_act;
    running.watch()
}

/// Dropping it kills every process in it, and so does a signal that ends the command.
pub struct Family(u64);

pub type Pipes = (ChildStdin, ChildStdout, ChildStderr);

impl Family {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Locked first, so that a signal cannot fall between starting it and noting it down.
        let mut running = lock(&RUNNING);
        running.watch()?;
        running.started += 1;
        let (number, mut child) = (running.started, command.spawn()?);
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        running.children.insert(number, child);
        drop(running);
        match (Self(number), pipes) {
            (family, (Some(stdin), Some(stdout), Some(stderr))) => {
                Ok((family, (stdin, stdout, stderr)))
            }
            _ => Err(io::Error::other("its input and output could not be connected")),
        }
    }

    /// How the bot's own process ended, if it does so within this time.
    pub fn exit_within(&self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = lock(&RUNNING).children.get_mut(&self.0)?.try_wait().ok()?;
            if status.is_some() || start.elapsed() >= patience {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        lock(&RUNNING).children.remove(&self.0).iter_mut().for_each(kill);
    }
}

fn kill(child: &mut Box<dyn ChildWrapper>) {
    // It fails when they have all gone already.
    let _ = child.kill();
}

fn kill_all_and_exit() {
    // The lock is held to the end, so no death can be reported as a bot's fault.
    let mut running = lock(&RUNNING);
    running.children.values_mut().for_each(kill);
    if let Some(last_act) = running.last_act.take() {
        last_act();
    }
    process::exit(INTERRUPTED);
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::{consts::signal::*, iterator::Signals};

    // Under `nohup` a hang-up is ignored, and must stay so. Safe Rust cannot ask whether it is,
    // but a child inherits that, and shows it by surviving one.
    let survivor = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let hang_up = (!survivor.is_ok_and(|it| it.status.success())).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up))?;
    thread::spawn(move || signals.forever().for_each(|_| kill_all_and_exit()));
    Ok(())
}

#[cfg(not(unix))]
fn watch_signals() -> io::Result<()> {
    ctrlc::set_handler(kill_all_and_exit).map_err(io::Error::other)
}
