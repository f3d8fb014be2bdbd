//! Exchanging lines with a process that may do anything. Each of its pipes has a thread, so that
//! nothing waits without a deadline, and none of them keeps more than a few lines.

use std::{
    io::{self, BufReader, Read, Write},
    process::{ChildStderr, ChildStdin, ChildStdout, Command},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{failure::Failure, family::Family};
use crate::cli::lines::{self, Line};

/// How long a bot gets to exit by itself.
const GRACE: Duration = Duration::from_millis(500);
const MOST_BLANK_LINES: usize = 100;
const STDERR_KEPT: usize = 2048;

pub struct Program {
    family: Family,
    /// Dropping it closes the program's input.
    questions: Option<Sender<String>>,
    /// A note for each question that has been written in full.
    delivered: Receiver<()>,
    answers: Receiver<Line>,
    stderr: Arc<Mutex<Vec<u8>>>,
    stderr_thread: JoinHandle<()>,
}

impl Program {
    pub fn start(command: Command) -> io::Result<Self> {
        let (family, (stdin, stdout, errors)) = Family::start(command)?;
        let (questions, to_write) = mpsc::channel();
        let (written, delivered) = mpsc::channel();
        let (read, answers) = mpsc::sync_channel(1);
        let stderr = Arc::default();
        let tail = Arc::clone(&stderr);
        thread::Builder::new().spawn(move || write_questions(stdin, &to_write, &written))?;
        thread::Builder::new().spawn(move || read_answers(stdout, &read))?;
        let stderr_thread = thread::Builder::new().spawn(move || keep_tail(errors, &tail))?;
        Ok(Self { family, questions: Some(questions), delivered, answers, stderr, stderr_thread })
    }

    /// The line that it answers. After a failure it is of no more use.
    pub fn ask(&mut self, question: &str, patience: Duration) -> Result<String, Failure> {
        self.send(question);
        let text = match self.answers.recv_timeout(patience) {
            Ok(Line::Text(text)) => text,
            Ok(Line::TooLong) => return Err(Failure::Flood),
            Err(RecvTimeoutError::Timeout) => return Err(self.why_late(question, patience)),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(self
                    .family
                    .exit_within(GRACE)
                    .map_or(Failure::ClosedOutput, Failure::Exit));
            }
        };
        match self.delivered.recv_timeout(patience.max(GRACE)) {
            Err(RecvTimeoutError::Timeout) => Err(Failure::NotReading),
            _ => Ok(text),
        }
    }

    /// Waits for one more line, which a bot that has kept in step will not send.
    pub fn surplus(&self, patience: Duration) -> Option<Failure> {
        match self.answers.recv_timeout(patience).ok()? {
            Line::Text(text) => Some(Failure::Unasked(text)),
            Line::TooLong => Some(Failure::Flood),
        }
    }

    /// Closes its input, lets it leave, and ends whatever remains. Gives the end of its standard
    /// error.
    pub fn finish(mut self) -> String {
        if self.questions.take().is_some() {
            self.family.exit_within(GRACE);
        }
        drop(self.family);
        let start = Instant::now();
        while !self.stderr_thread.is_finished() && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        let tail = self.stderr.lock().map(|tail| String::from_utf8_lossy(&tail).into_owned());
        tail.unwrap_or_default()
    }

    fn send(&self, question: &str) {
        // If its input is closed, what it does next will tell more than this error could.
        let _ = self.questions.as_ref().map(|questions| questions.send(format!("{question}\n")));
    }

    /// Tells a slow bot from a silent one by ending its input: one that was only waiting for more
    /// leaves at once. The question is put again first, so that a slow one that is about to
    /// answer still has work to do.
    fn why_late(&mut self, question: &str, waited: Duration) -> Failure {
        if let Some(status) = self.family.exit_within(Duration::ZERO) {
            return Failure::Exit(status);
        } else if self.surplus(GRACE).is_some() {
            return Failure::Slow(waited);
        }
        self.send(question);
        self.questions = None;
        match self.family.exit_within(GRACE) {
            None => Failure::Slow(waited),
            Some(_) if self.surplus(GRACE).is_some() => Failure::Unflushed(waited),
            Some(_) => Failure::Silence(waited),
        }
    }
}

fn write_questions(mut stdin: ChildStdin, questions: &Receiver<String>, written: &Sender<()>) {
    for question in questions {
        if stdin.write_all(question.as_bytes()).is_err() || written.send(()).is_err() {
            return;
        }
    }
}

fn read_answers(stdout: ChildStdout, answers: &SyncSender<Line>) {
    let mut stdout = BufReader::new(stdout);
    let mut blanks = 0;
    while let Ok(Some(line)) = lines::read(&mut stdout) {
        blanks = if matches!(&line, Line::Text(text) if text.is_empty()) { blanks + 1 } else { 0 };
        let line = match blanks {
            0 => line,
            1..=MOST_BLANK_LINES => continue,
            _ => Line::TooLong,
        };
        if answers.send(line).is_err() {
            return;
        }
    }
}

fn keep_tail(mut stderr: ChildStderr, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 1 << 16];
    while let (Ok(length @ 1..), Ok(mut tail)) = (stderr.read(&mut chunk), tail.lock()) {
        tail.extend(&chunk[length.saturating_sub(STDERR_KEPT)..length]);
        let excess = tail.len().saturating_sub(STDERR_KEPT);
        tail.drain(..excess);
    }
}
