//! Prints each verdict as its board is read, and keeps the count.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use serde_json::json;

use super::{explain, verdict};
use crate::{
    cli::exit::Exit,
    common::{Mark, words::grouped},
    report::ErrorJson,
    three::{
        Board,
        check::{check, is_reachable, summarize},
        notation::{Note, ReadError, Reading},
    },
};

const BUFFER: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Json,
    InFull,
    /// A lone board in full, or else a line for each and a summary.
    ByNumber,
}

pub struct Report {
    style: Style,
    first: Mark,
    bar: ProgressBar,
    pending: Vec<u8>,
    /// Each board's line of output, made when it is first wanted.
    lines: Vec<Option<Box<str>>>,
    /// The notes last printed, and how: most files have the same on every board.
    notes: (Vec<Note>, String),
    /// The first board, until it is known whether it is the only one.
    held: Option<Reading>,
    first_error: Option<ReadError>,
    reachable: u64,
    unreachable: u64,
    errors: u64,
}

impl Report {
    pub fn new(style: Style, first: Mark, bar: ProgressBar) -> Self {
        Self {
            style,
            first,
            bar,
            pending: Vec::new(),
            lines: vec![None; Board::COUNT],
            notes: (Vec::new(), String::new()),
            held: None,
            first_error: None,
            reachable: 0,
            unreachable: 0,
            errors: 0,
        }
    }

    pub fn add(&mut self, reading: Result<Reading, ReadError>) -> io::Result<()> {
        if let Some(held) = self.held.take() {
            self.on_a_line(held)?;
        }
        match reading {
            Ok(reading) => self.board(reading)?,
            Err(error) => self.error(error)?,
        }
        if self.pending.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let write = || {
            let mut out = io::stdout().lock();
            out.write_all(&self.pending).and_then(|()| out.flush())
        };
        if io::stdout().is_terminal() { self.bar.suspend(write) } else { write() }?;
        self.pending.clear();
        Ok(())
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.bar.finish_and_clear();
        if let Some(only) = self.held.take() {
            self.in_full(&only)?;
        } else if self.style == Style::ByNumber && self.reachable + self.unreachable > 0 {
            writeln!(
                self.pending,
                "\n{}",
                summarize(self.reachable, self.unreachable, self.errors)
            )?;
        }
        self.flush()?;
        if let Some(error) = self.first_error.as_ref().filter(|_| self.style == Style::Json) {
            let more = match self.errors - 1 {
                0 => String::new(),
                more => format!(" (and {} more)", grouped(more)),
            };
            writeln!(io::stderr(), "noughts: line {}: {}{more}", error.line(), explain(error))?;
        }
        Ok(())
    }

    /// The worst finding so far.
    pub fn exit(&self) -> Exit {
        match (self.errors, self.unreachable) {
            (0, 0) => Exit::Success,
            (0, _) => Exit::NegativeFinding,
            _ => Exit::NotUnderstood,
        }
    }

    fn board(&mut self, reading: Reading) -> io::Result<()> {
        let is_first = self.reachable + self.unreachable + self.errors == 0;
        if is_reachable(reading.board, self.first) {
            self.reachable += 1;
        } else {
            self.unreachable += 1;
        }
        match self.style {
            Style::InFull => self.in_full(&reading)?,
            Style::ByNumber if is_first => self.held = Some(reading),
            _ => self.on_a_line(reading)?,
        }
        Ok(())
    }

    fn in_full(&self, reading: &Reading) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        for note in &reading.notes {
            writeln!(out, "Note: {note}.\n")?;
        }
        writeln!(out, "{}", verdict::in_full(reading.board, &check(reading.board, self.first)))
    }

    fn on_a_line(&mut self, Reading { board, line, notes, .. }: Reading) -> io::Result<()> {
        let json = self.style == Style::Json;
        let text = match &mut self.lines[board.index()] {
            Some(text) => text,
            empty => {
                let verdict = check(board, self.first);
                let text = if json {
                    verdict::as_open_json(board, &verdict)?
                } else {
                    verdict::on_a_line(board, &verdict)
                };
                empty.insert(text.as_str().into())
            }
        };
        if notes != self.notes.0 {
            let each = |note: &Note| {
                if json { json!(note.to_string()).to_string() } else { format!(" Note: {note}.") }
            };
            self.notes.1 =
                notes.iter().map(each).collect::<Vec<_>>().join(if json { "," } else { "" });
            self.notes.0 = notes;
        }
        let notes = &self.notes.1;
        if json {
            writeln!(self.pending, "{text},\"notes\":[{notes}]}}")
        } else {
            writeln!(self.pending, "line {line:<4} {text}{notes}")
        }
    }

    fn error(&mut self, error: ReadError) -> io::Result<()> {
        self.errors += 1;
        let line = error.line();
        if self.style == Style::Json {
            writeln!(
                self.pending,
                "{}",
                serde_json::to_string(&ErrorJson { line, error: explain(&error) })?
            )?;
        } else {
            self.flush()?;
            let message = format!("noughts: line {line}: {}\n", explain(&error));
            self.bar.suspend(|| io::stderr().write_all(message.as_bytes()))?;
        }
        self.first_error.get_or_insert(error);
        Ok(())
    }
}
