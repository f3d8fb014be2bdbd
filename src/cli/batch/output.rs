//! Prints answers in order with the errors between them, and keeps the count of those.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    mistaken::{SAMPLE, suggest_four},
    unread::Unread,
};
use crate::{
    cli::{
        exit::{Exit, tell},
        search::spinner,
        wrap,
    },
    common::words::{count, grouped},
    report::ErrorJson,
};

const BUFFER: usize = 64 * 1024;

pub struct Output {
    pub json: bool,
    pub errors: u64,
    bar: ProgressBar,
    pending: Vec<u8>,
    first_error: Option<Unread>,
    /// How many rows have been under a header that names nothing to read. People are told once.
    unnamed: u64,
    /// The start of a text that is read for a 3 by 3 board, in case it is Four in a Row.
    sample: String,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            errors: 0,
            bar: ProgressBar::hidden(),
            pending: Vec::new(),
            first_error: None,
            unnamed: 0,
            sample: String::new(),
        }
    }

    pub fn sample(&mut self, line: &str) {
        if self.sample.len() < SAMPLE {
            self.sample.extend([line, "\n"]);
        }
    }

    /// Shows a bar on standard error, if that is a terminal. A length of 0 is an unknown one.
    pub(super) fn show_progress(&mut self, length: u64) {
        let template = match length {
            0 => "{spinner} {bytes} read",
            _ => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
        };
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
        self.bar = ProgressBar::new(length).with_style(style);
    }

    pub(super) fn advance(&self, bytes: usize) {
        self.bar.inc(bytes as u64);
    }

    /// Prints all that is pending, and names the slow work that comes next in place of the bar.
    pub fn show_work(&mut self, work: String) -> io::Result<()> {
        if self.bar.is_finished() || self.bar.message().is_empty() {
            self.end_work();
            self.bar = spinner(work);
        } else {
            self.bar.set_message(work);
        }
        self.flush()
    }

    pub fn end_work(&self) {
        self.bar.finish_and_clear();
    }

    /// Standard output for text with colours, after all that is pending.
    pub fn styled(&mut self) -> io::Result<impl Write + use<>> {
        self.bar.finish_and_clear();
        self.flush()?;
        Ok(wrap::stdout())
    }

    pub fn object(&mut self, object: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.pending, object)?;
        self.write_all(b"\n")
    }

    pub fn error(&mut self, error: impl Into<Unread>) -> io::Result<()> {
        let error = error.into();
        self.errors += 1;
        self.unnamed += u64::from(error.wants_columns);
        if self.json {
            self.object(&ErrorJson {
                line: error.line,
                label: error.label.as_deref(),
                error: error.message.clone(),
            })?;
        } else if !error.wants_columns || self.unnamed == 1 {
            self.flush()?;
            self.bar.suspend(|| tell(format!("noughts: {}", error.located())));
        }
        self.first_error.get_or_insert(error);
        Ok(())
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.bar.finish_and_clear();
        self.flush()?;
        let Some(first) = &self.first_error else { return Ok(()) };
        let summary = match (self.json, self.errors - 1) {
            (true, 0) => Some(first.located()),
            (true, more) => Some(format!("{} (and {} more)", first.located(), grouped(more))),
            (false, _) => (self.unnamed > 1)
                .then(|| format!("the same goes for {}", count(self.unnamed - 1, "more row"))),
        };
        for line in summary.as_deref().into_iter().chain(suggest_four(&self.sample, self.errors)) {
            tell(format!("noughts: {line}"));
        }
        Ok(())
    }

    /// The worst finding so far, given whether one was negative.
    pub const fn exit(&self, is_negative: bool) -> Exit {
        match (self.errors, is_negative) {
            (0, false) => Exit::Success,
            (0, true) => Exit::NegativeFinding,
            _ => Exit::NotUnderstood,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= BUFFER {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let write = |out: &mut dyn Write| out.write_all(&self.pending).and_then(|()| out.flush());
        match (io::stdout().is_terminal(), self.json) {
            (true, false) => self.bar.suspend(|| write(&mut wrap::stdout())),
            (true, true) => self.bar.suspend(|| write(&mut io::stdout())),
            (false, _) => write(&mut io::stdout()),
        }?;
        self.pending.clear();
        Ok(())
    }
}

/// What starts the line for one record.
pub fn heading(line: u64, label: Option<&str>) -> String {
    label.map_or_else(|| format!("line {line:<4} "), |label| format!("line {line:<4} {label:<4} "))
}
