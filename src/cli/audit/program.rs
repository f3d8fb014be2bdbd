//! Talking to a bot that may do anything. Each of its pipes has a thread, so that the audit
//! itself never waits without a deadline, and none of them keeps more than a few lines.

use std::{
    ffi::OsString,
    io::{BufReader, ErrorKind, Read, Write},
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Context;

use super::family::Family;
use crate::{
    cli::{
        lines::{self, Line},
        options::RULES_VARIABLE,
    },
    common::words::excerpt,
    three::{
        Game, Rules, Square,
        audit::{question, read_answer},
    },
};

/// Added to the wait for the first answer.
const START_UP: Duration = Duration::from_secs(3);
/// How long a bot gets to exit by itself.
const GRACE: Duration = Duration::from_millis(500);
/// How long output that is already on its way may take to arrive.
const SETTLE: Duration = Duration::from_millis(50);
const MOST_BLANK_LINES: usize = 100;
const STDERR_KEPT: usize = 2048;

/// Why no square came back.
#[derive(Debug)]
pub enum Failure {
    Nonsense(String),
    /// A line beyond the one answer to each question.
    Unasked(String),
    Flood,
    Silence {
        waited: Duration,
        is_first: bool,
    },
    /// It answers without reading, and its input has filled up.
    NotReading,
    Exit(ExitStatus),
    ClosedOutput,
}

#[derive(Default)]
pub struct Timings {
    /// The wait for the first answer, which includes starting up.
    pub first: Option<Duration>,
    /// Of the other answers.
    pub slowest: Option<(Duration, Game)>,
}

pub struct Program {
    family: Family,
    questions: Sender<String>,
    /// A note for each question that has been written in full.
    delivered: Receiver<()>,
    answers: Receiver<Line>,
    stderr: Arc<Mutex<Vec<u8>>>,
    stderr_thread: JoinHandle<()>,
    timeout: Duration,
    timings: Timings,
}

impl Program {
    pub fn start(words: &[OsString], rules: Rules, timeout: Duration) -> anyhow::Result<Self> {
        let (name, arguments) = words.split_first().context("name the bot's program after --")?;
        let mut command = Command::new(name);
        command.args(arguments).env(RULES_VARIABLE, rules.name());
        let (family, (stdin, stdout, errors)) = Family::start(command).map_err(|error| {
            let cure = match error.kind() {
                ErrorKind::PermissionDenied => {
                    "Make it executable with chmod +x, or name its interpreter"
                }
                _ => "Give the program and its arguments as separate words",
            };
            anyhow::anyhow!(
                "cannot start \"{}\": {error}. {cure}, such as: noughts audit -- python3 bot.py",
                excerpt(&name.to_string_lossy(), 200)
            )
        })?;

        let (questions, to_write) = mpsc::channel();
        let (written, delivered) = mpsc::channel();
        let (read, answers) = mpsc::sync_channel(1);
        let stderr = Arc::default();
        let tail = Arc::clone(&stderr);
        thread::spawn(move || write_questions(stdin, &to_write, &written));
        thread::spawn(move || read_answers(stdout, &read));
        let stderr_thread = thread::spawn(move || keep_tail(errors, &tail));
        let timings = Timings::default();
        Ok(Self { family, questions, delivered, answers, stderr, stderr_thread, timeout, timings })
    }

    pub fn ask(&mut self, game: &Game) -> Result<Square, Failure> {
        let is_first = self.timings.first.is_none();
        let patience = if is_first { self.timeout + START_UP } else { self.timeout };
        let start = Instant::now();
        // If its input is closed, what it does next will tell more than this error could.
        let _ = self.questions.send(question(game) + "\n");
        let text = match self.answers.recv_timeout(patience) {
            Ok(Line::Text(text)) => text,
            Ok(Line::TooLong) => return Err(Failure::Flood),
            Err(RecvTimeoutError::Timeout) => {
                return Err(self.exit_or(Failure::Silence { waited: patience, is_first }));
            }
            Err(RecvTimeoutError::Disconnected) => return Err(self.exit_or(Failure::ClosedOutput)),
        };
        let taken = start.elapsed();
        if is_first {
            self.timings.first = Some(taken);
        } else if self.timings.slowest.as_ref().is_none_or(|(slowest, _)| taken > *slowest) {
            self.timings.slowest = Some((taken, game.clone()));
        }

        let Some(square) = read_answer(&text) else {
            let is_alone = self.surplus().is_none();
            return Err(if is_alone { Failure::Nonsense(text) } else { Failure::Unasked(text) });
        };
        if self.delivered.recv_timeout(patience.max(GRACE)) == Err(RecvTimeoutError::Timeout) {
            return Err(Failure::NotReading);
        }
        Ok(square)
    }

    /// Waits for one more line, which a bot that has kept in step will not send.
    pub fn surplus(&mut self) -> Option<Failure> {
        let slowest = self.timings.slowest.as_ref().map_or(Duration::ZERO, |(taken, _)| *taken);
        match self.answers.recv_timeout(SETTLE + slowest).ok()? {
            Line::Text(text) => Some(Failure::Unasked(text)),
            Line::TooLong => Some(Failure::Flood),
        }
    }

    /// Closes the bot's input, lets it leave, and ends whatever remains. Returns the timings and
    /// the end of its standard error.
    pub fn finish(self) -> (Timings, String) {
        drop(self.questions);
        self.family.exit_within(GRACE);
        drop(self.family);
        let start = Instant::now();
        while !self.stderr_thread.is_finished() && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        let tail = self.stderr.lock().map(|tail| String::from_utf8_lossy(&tail).into_owned());
        (self.timings, tail.unwrap_or_default())
    }

    fn exit_or(&self, otherwise: Failure) -> Failure {
        let patience =
            if matches!(otherwise, Failure::ClosedOutput) { GRACE } else { Duration::ZERO };
        self.family.exit_within(patience).map_or(otherwise, Failure::Exit)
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
