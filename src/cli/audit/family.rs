//! The bot's process and all that it starts, which must not outlive the audit.

use std::{
    io,
    process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

type Slot = Mutex<Option<Box<dyn ChildWrapper>>>;

/// Dropping it kills every process in it, and so does a signal that ends the audit.
pub struct Family(Arc<Slot>);

pub type Pipes = (ChildStdin, ChildStdout, ChildStderr);

impl Family {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        let family = Self(Arc::default());
        let slot = Arc::clone(&family.0);
        ctrlc::set_handler(move || {
            // The lock is held to the end, so the death cannot be reported as the bot's fault.
            let mut child = lock(&slot);
            kill(child.take());
            process::exit(INTERRUPTED);
        })
        .map_err(io::Error::other)?;

        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Locked first, so that a signal cannot fall between starting it and noting it down.
        let mut slot = lock(&family.0);
        let child = slot.insert(command.spawn()?);
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        drop(slot);
        match pipes {
            (Some(stdin), Some(stdout), Some(stderr)) => Ok((family, (stdin, stdout, stderr))),
            _ => Err(io::Error::other("its input and output could not be connected")),
        }
    }

    /// How the bot's own process ended, if it does so within this time.
    pub fn exit_within(&self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = lock(&self.0).as_mut()?.try_wait().ok()?;
            if status.is_some() || start.elapsed() >= patience {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        kill(lock(&self.0).take());
    }
}

fn lock(slot: &Slot) -> MutexGuard<'_, Option<Box<dyn ChildWrapper>>> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(child: Option<Box<dyn ChildWrapper>>) {
    if let Some(mut child) = child {
        // It fails when they have all gone already.
        let _ = child.kill();
    }
}
