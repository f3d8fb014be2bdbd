//! Prints answers in order with the errors between them, and keeps the count of those.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    app::{
        games::AnyRules,
        other_game::{SAMPLE, other_game},
    },
    cli::{
        exit::{Exit, tell},
        search::spinner,
        wrap,
    },
    common::words::{count, grouped},
    reading::{ReadError, Remedy},
    report::ErrorJson,
};

const BUFFER: usize = 64 * 1024;

pub struct Output {
    pub json: bool,
    pub errors: u64,
    bar: ProgressBar,
    pending: Vec<u8>,
    first_error: Option<String>,
    /// How many rows have been under a header that names nothing to read. People are told once.
    unnamed: u64,
    rules: AnyRules,
    /// The start of the text, in case it is of another game.
    sample: String,
}

impl Output {
    pub fn new(rules: AnyRules, json: bool) -> Self {
        Self {
            rules,
            json,
            errors: 0,
            bar: ProgressBar::hidden(),
            pending: Vec::new(),
            first_error: None,
            unnamed: 0,
            sample: String::new(),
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

    /// Takes note of the text that is about to be read.
    pub fn advance(&mut self, text: &str) {
        self.bar.inc(text.len() as u64);
        self.sample += &text[..text.floor_char_boundary(SAMPLE.saturating_sub(self.sample.len()))];
    }

    /// Prints all that is pending, and names the slow work that comes next in place of the bar.
    pub fn show_work(&mut self, work: String) -> io::Result<()> {
        if self.bar.is_finished() || self.bar.message().is_empty() {
            self.bar.finish_and_clear();
            self.bar = spinner(work);
        } else {
            self.bar.set_message(work);
        }
        self.flush()
    }

    /// Standard output for text with colours, after all that is pending.
    pub fn styled(&mut self) -> io::Result<impl Write + use<>> {
        self.bar.finish_and_clear();
        self.flush()?;
        Ok(wrap::stdout())
    }

    pub fn error(&mut self, error: &ReadError) -> io::Result<()> {
        let (line, label, message) = (error.line(), error.label(), explain(error));
        let is_unnamed = error.remedy() == Some(Remedy::Columns);
        self.errors += 1;
        self.unnamed += u64::from(is_unnamed);
        let name = label.map(|label| format!("{label}: ")).unwrap_or_default();
        let located = format!("line {line}: {name}{message}");
        if self.json {
            serde_json::to_writer(&mut self.pending, &ErrorJson { line, label, error: message })?;
            self.write_all(b"\n")?;
        } else if !is_unnamed || self.unnamed == 1 {
            self.flush()?;
            self.bar.suspend(|| tell(format!("noughts: {located}")));
        }
        self.first_error.get_or_insert(located);
        Ok(())
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.bar.finish_and_clear();
        self.flush()?;
        let Some(first) = &self.first_error else { return Ok(()) };
        let summary = match (self.json, self.errors - 1) {
            (true, 0) => Some(first.clone()),
            (true, more) => Some(format!("{first} (and {} more)", grouped(more))),
            (false, _) => (self.unnamed > 1)
                .then(|| format!("the same goes for {}", count(self.unnamed - 1, "more row"))),
        };
        for line in summary.into_iter().chain(other_rules(&self.sample, self.rules)) {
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

/// An error, with the option that could help.
pub fn explain(error: &ReadError) -> String {
    let hint = match error.remedy() {
        None => return error.to_string(),
        Some(Remedy::Symbols) => "--symbols X,O,EMPTY says what stands for what",
        Some(Remedy::Columns) => "--columns says which to read, by name or number",
        Some(Remedy::Numbering) => "--numbering 0 or 1 says where they start",
        Some(Remedy::Encoding) => "--encoding names the file's, such as windows-1252",
        Some(Remedy::Answer) => "--answer names the field of the answers",
        Some(Remedy::Moves) => "such as --moves 214635",
    };
    format!("{error} ({hint})")
}

/// The way out, if a text that was refused is of another game.
pub fn other_rules(text: &str, tried: AnyRules) -> Option<String> {
    let verb = if tried == AnyRules::DEFAULT { "add" } else { "use" };
    other_game(text, tried).map(|rules| format!("for {rules}, {verb} --rules {}", rules.name()))
}
