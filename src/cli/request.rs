//! Reads what `check`, `analyze` or `review` is asked about, and answers a lone record in full or
//! else each on a line.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::anyhow;

use super::{
    batch::{Output, explain, feed, heading, is_stdin},
    exit::{Exit, conclude},
    games::Printed,
};
use crate::{
    app::{
        games::Taught,
        read::{Event, Options, Read, Record, Subject, Wanted},
    },
    common::{Ruled, words::excerpt},
    report::noted,
};

pub struct Request<'a, R> {
    pub rules: R,
    pub file: Option<&'a Path>,
    pub options: Options<'a>,
    pub json: bool,
}

/// How much is said of a record.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Json,
    InFull,
    OnALine,
}

/// What a command makes of each game or board.
pub trait Answers<R: Printed> {
    /// What the command is doing while it works, such as `Reviewing`.
    const WORK: &str;

    /// Without the record's label and notes, to which it may add.
    fn answer(&mut self, record: &mut Record<R>, form: Form) -> io::Result<String>;

    /// What the records that were answered on a line come to.
    fn totals(&self, unread: u64) -> String;

    fn has_unreachable(&self) -> bool;
}

/// The game that was read, or else one that reaches the board, if any does.
pub fn game_of<R: Printed>(rules: R, record: &Record<R>) -> Option<R::Game> {
    match &record.subject {
        Subject::Game(game) => Some(game.clone()),
        Subject::Board(board) => rules.new_game(record.first).reaching(*board).ok(),
    }
}

pub fn board_of<R: Printed>(record: &Record<R>) -> R::Board {
    match &record.subject {
        Subject::Game(game) => game.board(),
        Subject::Board(board) => *board,
    }
}

impl<R: Printed> Request<'_, R> {
    /// The one record in an argument.
    pub fn argument(&self, wanted: Wanted, text: &str) -> anyhow::Result<Record<R>> {
        self.rules.one(&Options { wanted, ..self.options }, text).map_err(|error| {
            let cause = explain(error, text, R::MAY_BE_FOUR);
            mistaken(text, wanted).unwrap_or_else(|| match wanted {
                // What is wrong with moves already names the move.
                Wanted::Games => anyhow!(cause),
                _ => anyhow!("cannot read \"{}\": {cause}", excerpt(text, 40)),
            })
        })
    }

    pub fn answer_one(&self, answers: impl Answers<R>, record: Record<R>) -> anyhow::Result<Exit> {
        self.answer_these(answers, vec![Ok(record)], "")
    }

    /// Answers every record in an argument.
    pub fn answer_text(&self, answers: impl Answers<R>, text: &str) -> anyhow::Result<Exit> {
        let all = self.rules.all(&self.options, text);
        match mistaken(text, self.options.wanted).filter(|_| all.iter().all(Result::is_err)) {
            Some(error) => Err(error),
            None => self.answer_these(answers, all, text),
        }
    }

    /// Answers every record in the file, or else on standard input.
    pub fn answer_file(&self, answers: impl Answers<R>) -> anyhow::Result<Exit> {
        let is_typed = self.file.is_none_or(is_stdin) && io::stdin().is_terminal();
        let (mut reader, mut output) = (self.rules.reader(&self.options), Output::new(self.json));
        let mut run = Run::new(answers, is_typed, self.options.wanted);
        let printed = feed(self.file, &self.prompt(), &mut output, |event, output| {
            run.add(reader(event), output)?;
            match event {
                Event::Piece(text, _) if R::MAY_BE_FOUR => output.sample(text),
                Event::Piece(..) => {}
                Event::Pause => run.release(output).map(|()| output.end_work())?,
                Event::End => run.finish(output)?,
            }
            Ok(())
        });
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }

    fn answer_these(
        &self,
        answers: impl Answers<R>,
        all: Vec<Read<R>>,
        text: &str,
    ) -> anyhow::Result<Exit> {
        let (mut run, mut output) =
            (Run::new(answers, false, self.options.wanted), Output::new(self.json));
        if R::MAY_BE_FOUR {
            output.sample(text);
        }
        let printed = run.add(all, &mut output).and_then(|()| run.finish(&mut output));
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }

    /// What a person at a terminal is asked to type.
    fn prompt(&self) -> String {
        let (wanted, game) = (self.options.wanted, R::SAMPLE_GAME);
        match self.rules.read_game(game, self.options.first) {
            Ok(game) if wanted == Wanted::Boards => format!("boards, such as {:#}", game.board()),
            _ => format!("{}s, such as {game}", noun(wanted)),
        }
    }
}

const fn noun(wanted: Wanted) -> &'static str {
    match wanted {
        Wanted::Boards => "board",
        Wanted::Games => "game",
        Wanted::Positions => "position",
    }
}

/// A board may start with hyphens, so a mistyped option is taken for one, as is a file's name.
fn mistaken(text: &str, wanted: Wanted) -> Option<anyhow::Error> {
    let shown = excerpt(text, 40);
    let option = text.strip_prefix("--").or(text.strip_prefix('-'));
    let is_word = |name: &str| name.starts_with(|c: char| c.is_alphabetic() && !"xXoO".contains(c));
    if Path::new(text).is_file() {
        Some(anyhow!("\"{shown}\" is a file, not a {}: put --file before it", noun(wanted)))
    } else {
        option.is_some_and(is_word).then(|| anyhow!("there is no option \"{shown}\": see --help"))
    }
}

struct Run<R: Printed, A> {
    answers: A,
    /// Whether every record is shown in full. Otherwise only a lone one is.
    is_typed: bool,
    /// The first record, until it is known whether it is the only one.
    held: Option<Record<R>>,
    lines: u64,
    /// The notes so far, if each is told only once. A file of games has the same throughout.
    told: Option<Vec<String>>,
}

impl<R: Printed, A: Answers<R>> Run<R, A> {
    fn new(answers: A, is_typed: bool, wanted: Wanted) -> Self {
        let told = (wanted == Wanted::Games).then(Vec::new);
        Self { answers, is_typed, held: None, lines: 0, told }
    }

    fn add(&mut self, all: Vec<Read<R>>, output: &mut Output) -> io::Result<()> {
        for read in all {
            self.release(output)?;
            match read {
                Err(error) => output.error(error)?,
                Ok(record) if output.json => self.print(record, Form::Json, output)?,
                Ok(record) if self.is_typed => self.print(record, Form::InFull, output)?,
                Ok(record) if self.lines + output.errors == 0 => self.held = Some(record),
                Ok(record) => self.print(record, Form::OnALine, output)?,
            }
        }
        Ok(())
    }

    /// Stops waiting to see whether the first record is the only one.
    fn release(&mut self, output: &mut Output) -> io::Result<()> {
        self.held.take().map_or(Ok(()), |held| self.print(held, Form::OnALine, output))
    }

    fn finish(&mut self, output: &mut Output) -> io::Result<()> {
        if let Some(only) = self.held.take() {
            self.print(only, Form::InFull, output)?;
        } else if self.lines > 0 {
            let totals = self.answers.totals(output.errors);
            writeln!(output, "\n{totals}")?;
        }
        output.finish()
    }

    fn print(&mut self, mut record: Record<R>, form: Form, output: &mut Output) -> io::Result<()> {
        // Only an answer that has to be searched for is slow enough to announce.
        if !R::IS_ENUMERABLE {
            let line =
                if form == Form::InFull { String::new() } else { format!(" line {}", record.line) };
            output.show_work(format!("{}{line}", A::WORK))?;
        }
        let answer = self.answers.answer(&mut record, form)?;
        let (label, notes) = (record.label.as_deref(), &record.notes);
        let mut sentences = notes.iter().map(|note| format!("Note: {note}."));
        match form {
            Form::Json => writeln!(output, "{}", noted(&answer, notes, label)),
            Form::InFull => {
                let parts: Vec<_> =
                    label.map(String::from).into_iter().chain(sentences).chain([answer]).collect();
                writeln!(output.styled()?, "{}", parts.join("\n\n"))
            }
            Form::OnALine => {
                self.lines += 1;
                if let Some(told) = &mut self.told {
                    for note in sentences.by_ref() {
                        if !told.contains(&note) {
                            writeln!(output, "{note}")?;
                            told.push(note);
                        }
                    }
                }
                write!(output, "{}{answer}", heading(record.line, label))?;
                sentences.try_for_each(|note| write!(output, " {note}"))?;
                writeln!(output)
            }
        }
    }
}
