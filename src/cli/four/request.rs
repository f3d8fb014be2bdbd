//! Reads what a command is asked about, and answers a lone record in full or else each on a line.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::anyhow;

use crate::{
    cli::{
        batch::{Event, Output, Unread, feed, heading, is_stdin},
        exit::{Exit, conclude},
    },
    common::{Mark, words::excerpt},
    four::notation::{ReadError, Reader, Reading, Wanted},
    three::notation::{Columns, Numbering, Symbols},
};

/// The options that the commands share.
pub struct Request<'a> {
    pub file: Option<&'a Path>,
    pub first: Mark,
    pub numbering: Option<Numbering>,
    pub symbols: Option<&'a Symbols>,
    pub columns: Option<&'a Columns>,
    pub json: bool,
}

/// What a command makes of each game or board.
pub trait Answers {
    const WANTED: Wanted;
    /// What a person at a terminal is asked to type.
    const PROMPT: &str;
    /// What the command is doing while it works, such as `Reviewing`.
    const WORK: &str;

    /// Adds a note on whatever the command assumes, beyond what the reader did.
    fn annotate(&self, _reading: &mut Reading) {}

    fn json(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()>;

    /// Without the label and the notes.
    fn in_full(&mut self, reading: &Reading, out: &mut Vec<u8>) -> io::Result<()>;

    /// Without the label and the notes.
    fn on_a_line(&mut self, reading: &Reading) -> String;

    /// What the records that were answered on a line come to.
    fn totals(&self, unread: u64) -> String;

    fn has_unreachable(&self) -> bool;
}

impl Request<'_> {
    fn reader(&self, wanted: Wanted) -> Reader {
        let symbols = self.symbols.map(Symbols::names);
        Reader::new(wanted, self.first, self.numbering, symbols, self.columns)
    }

    /// The one game or board in an argument.
    pub fn argument(&self, text: &str) -> anyhow::Result<Reading> {
        self.reader(Wanted::Positions)
            .argument(text)
            .map_err(|error| mistaken(text).unwrap_or_else(|| anyhow!(Unread::from(error).message)))
    }

    pub fn answer_one(&self, answers: impl Answers, reading: Reading) -> anyhow::Result<Exit> {
        self.answer_these(answers, vec![Ok(reading)])
    }

    /// Answers every record in an argument.
    pub fn answer_text<A: Answers>(&self, answers: A, text: &str) -> anyhow::Result<Exit> {
        let all = self.reader(A::WANTED).all(text);
        match mistaken(text).filter(|_| all.iter().all(Result::is_err)) {
            Some(error) => Err(error),
            None => self.answer_these(answers, all),
        }
    }

    /// Answers every record in the file, or else on standard input.
    pub fn answer_file<A: Answers>(&self, answers: A) -> anyhow::Result<Exit> {
        let is_typed = self.file.is_none_or(is_stdin) && io::stdin().is_terminal();
        let (mut reader, mut output) = (self.reader(A::WANTED), Output::new(self.json));
        let mut run = Run::new(answers, is_typed);
        let printed = feed(self.file, A::PROMPT, &mut output, |event, output| match event {
            Event::Piece(text, ends_line) => run.add(reader.piece(text, ends_line), output),
            Event::Pause => {
                run.add(reader.pause(), output)?;
                run.release(output)?;
                output.end_work();
                Ok(())
            }
            Event::End => run.add(reader.finish(), output).and_then(|()| run.finish(output)),
        });
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }

    fn answer_these(&self, answers: impl Answers, all: Vec<Read>) -> anyhow::Result<Exit> {
        let (mut run, mut output) = (Run::new(answers, false), Output::new(self.json));
        let printed = run.add(all, &mut output).and_then(|()| run.finish(&mut output));
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }
}

/// A board may start with hyphens, so a mistyped option is taken for one, as is a file's name.
fn mistaken(text: &str) -> Option<anyhow::Error> {
    let shown = excerpt(text, 40);
    let option = text.strip_prefix("--").or(text.strip_prefix('-'));
    if Path::new(text).is_file() {
        Some(anyhow!("\"{shown}\" is a file: put --file before it"))
    } else {
        let is_word = |name: &str| name.len() < 42 && name.starts_with(char::is_alphabetic);
        option.is_some_and(is_word).then(|| anyhow!("there is no option \"{shown}\": see --help"))
    }
}

type Read = Result<Reading, ReadError>;

struct Run<A> {
    answers: A,
    /// Whether every record is shown in full. Otherwise only a lone one is.
    is_typed: bool,
    /// The first record, until it is known whether it is the only one.
    held: Option<Reading>,
    lines: u64,
    /// The notes on the last line. Most files have the same throughout.
    notes: Vec<String>,
}

impl<A: Answers> Run<A> {
    fn new(answers: A, is_typed: bool) -> Self {
        Self { answers, is_typed, held: None, lines: 0, notes: Vec::new() }
    }

    fn add(&mut self, all: Vec<Read>, output: &mut Output) -> io::Result<()> {
        for mut read in all {
            read.iter_mut().for_each(|reading| self.answers.annotate(reading));
            self.release(output)?;
            match read {
                Err(error) => output.error(error)?,
                Ok(reading) if output.json => {
                    output.show_work(format!("{} line {}", A::WORK, reading.line))?;
                    self.answers.json(&reading, output)?;
                }
                Ok(reading) if self.is_typed => self.in_full(&reading, output)?,
                Ok(reading) if self.lines + output.errors == 0 => self.held = Some(reading),
                Ok(reading) => self.on_a_line(reading, output)?,
            }
        }
        Ok(())
    }

    /// Stops waiting to see whether the first record is the only one.
    fn release(&mut self, output: &mut Output) -> io::Result<()> {
        self.held.take().map_or(Ok(()), |held| self.on_a_line(held, output))
    }

    fn finish(&mut self, output: &mut Output) -> io::Result<()> {
        if let Some(only) = self.held.take() {
            self.in_full(&only, output)?;
        } else if self.lines > 0 {
            let totals = self.answers.totals(output.errors);
            writeln!(output, "\n{totals}")?;
        }
        output.finish()
    }

    fn in_full(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let (mut text, notes) = (Vec::new(), reading.notes.iter().map(|it| format!("Note: {it}.")));
        reading
            .label
            .clone()
            .into_iter()
            .chain(notes)
            .try_for_each(|line| writeln!(text, "{line}\n"))?;
        output.show_work(A::WORK.into())?;
        self.answers.in_full(reading, &mut text)?;
        output.styled()?.write_all(&text)
    }

    fn on_a_line(&mut self, reading: Reading, output: &mut Output) -> io::Result<()> {
        output.show_work(format!("{} line {}", A::WORK, reading.line))?;
        let answer = self.answers.on_a_line(&reading);
        for note in reading.notes.iter().filter(|note| !self.notes.contains(note)) {
            writeln!(output, "Note: {note}.")?;
        }
        self.lines += 1;
        self.notes = reading.notes;
        writeln!(output, "{}{answer}", heading(reading.line, reading.label.as_deref()))
    }
}
