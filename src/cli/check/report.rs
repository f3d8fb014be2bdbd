//! Prints each verdict as its board is read, and keeps the count.

use std::io::{self, Write};

use serde_json::json;

use super::verdict;
use crate::{
    cli::batch::{Output, heading},
    common::Mark,
    three::{
        Board,
        check::{check, is_reachable, summarize},
        notation::{Note, ReadError, Reading},
    },
};

pub struct Report {
    first: Mark,
    /// Whether every board is shown in full. Otherwise only a lone one is.
    in_full: bool,
    /// Each board's line of output, made when it is first wanted.
    lines: Vec<Option<Box<str>>>,
    /// The notes last printed, and how: most files have the same on every board.
    notes: (Vec<Note>, String),
    /// The first board, until it is known whether it is the only one.
    held: Option<Reading>,
    reachable: u64,
    pub unreachable: u64,
}

impl Report {
    pub fn new(first: Mark, in_full: bool) -> Self {
        let lines = vec![None; Board::COUNT];
        Self {
            first,
            in_full,
            lines,
            notes: Default::default(),
            held: None,
            reachable: 0,
            unreachable: 0,
        }
    }

    pub fn add(
        &mut self,
        reading: Result<Reading, ReadError>,
        output: &mut Output,
    ) -> io::Result<()> {
        self.release(output)?;
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => return output.error(error),
        };
        let is_first = self.reachable + self.unreachable + output.errors == 0;
        if is_reachable(reading.board, self.first) {
            self.reachable += 1;
        } else {
            self.unreachable += 1;
        }
        match output.json {
            false if self.in_full => self.in_full(&reading, output)?,
            false if is_first => self.held = Some(reading),
            _ => self.on_a_line(&reading, output)?,
        }
        Ok(())
    }

    /// Stops waiting to see whether the first board is the only one.
    pub fn release(&mut self, output: &mut Output) -> io::Result<()> {
        self.held.take().map_or(Ok(()), |held| self.on_a_line(&held, output))
    }

    pub fn finish(&mut self, output: &mut Output) -> io::Result<()> {
        if let Some(only) = self.held.take() {
            self.in_full(&only, output)?;
        } else if !output.json && !self.in_full && self.reachable + self.unreachable > 0 {
            let summary = summarize(self.reachable, self.unreachable, output.errors);
            writeln!(output, "\nWith {} starting, {summary}", self.first)?;
        }
        output.finish()
    }

    fn in_full(&self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let mut out = output.styled()?;
        if let Some(label) = &reading.label {
            writeln!(out, "{label}\n")?;
        }
        for note in &reading.notes {
            writeln!(out, "Note: {note}.\n")?;
        }
        writeln!(out, "{}", verdict::in_full(reading.board, &check(reading.board, self.first)))
    }

    pub fn on_a_line(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let (board, json) = (reading.board, output.json);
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
        if reading.notes != self.notes.0 {
            let each = |note: &Note| {
                if json { json!(note.to_string()).to_string() } else { format!(" Note: {note}.") }
            };
            let joined = reading.notes.iter().map(each).collect::<Vec<_>>().join(if json {
                ","
            } else {
                ""
            });
            self.notes = (reading.notes.clone(), joined);
        }
        let notes = &self.notes.1;
        match (&reading.label, json) {
            (None, true) => writeln!(output, "{text},\"notes\":[{notes}]}}"),
            (Some(label), true) => writeln!(
                output,
                "{text},\"notes\":[{notes}],\"label\":{}}}",
                serde_json::to_string(label)?
            ),
            (label, false) => {
                writeln!(output, "{}{text}{notes}", heading(reading.line, label.as_deref()))
            }
        }
    }
}
