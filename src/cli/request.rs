//! Reads what `check`, `analyze` or `review` is asked about, and answers a lone record in full or
//! else each on a line.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::anyhow;
use encoding_rs::Encoding;

use super::{
    batch::{Input, Output, explain, feed, heading, is_stdin, other_rules},
    exit::{Exit, conclude, tell},
    games::Printed,
    options::ReadingOptions,
};
use crate::{
    app::games::Taught,
    common::{
        Mark, Ruled,
        words::{excerpt, sentence},
    },
    reading::{
        Note, Options, Read, ReadError, Reader, Record, Remedy, Summary, Wanted, read_all, read_one,
    },
    report::NotedJson,
};

pub struct Request<'a, R> {
    rules: R,
    file: Option<&'a Path>,
    pub options: Options,
    encoding: Option<&'static Encoding>,
    json: bool,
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
    /// Whether its answers may need a search.
    const SEARCHES: bool = true;

    /// Without the record's label and notes.
    fn answer(&mut self, record: &Record<R::Game>, form: Form) -> io::Result<String>;

    /// What the records that were answered on a line come to.
    fn totals(&self, unread: u64) -> String;

    fn has_unreachable(&self) -> bool;
}

impl<'a, R: Printed> Request<'a, R> {
    pub fn new(
        rules: R,
        wanted: Wanted,
        file: Option<&'a Path>,
        reading: &ReadingOptions,
        json: bool,
    ) -> Self {
        Self {
            rules,
            file,
            options: reading.options(wanted),
            encoding: reading.encoding.named,
            json,
        }
    }

    /// The one record in an argument.
    pub fn argument(&self, wanted: Wanted, text: &str) -> anyhow::Result<Record<R::Game>> {
        read_one(text, self.rules, Options { wanted, ..self.options.clone() }).map_err(|error| {
            let elsewhere =
                other_rules(text, self.rules.into()).map(|it| format!("{error} ({it})"));
            mistaken(text, wanted).unwrap_or_else(|| anyhow!(elsewhere.unwrap_or(explain(&error))))
        })
    }

    pub fn answer_one(
        &self,
        answers: impl Answers<R>,
        record: Record<R::Game>,
    ) -> anyhow::Result<Exit> {
        self.answer_these(answers, (vec![Ok(record)], Summary::default()), "")
    }

    /// Answers every record in an argument.
    pub fn answer_text(&self, answers: impl Answers<R>, text: &str) -> anyhow::Result<Exit> {
        let read = read_all(text, self.rules, self.options.clone());
        match mistaken(text, self.options.wanted).filter(|_| read.0.iter().all(Result::is_err)) {
            Some(error) => Err(error),
            None => self.answer_these(answers, read, text),
        }
    }

    /// Answers every record in the file, or else on standard input.
    pub fn answer_file(&self, answers: impl Answers<R>) -> anyhow::Result<Exit> {
        let is_typed = self.file.is_none_or(is_stdin) && io::stdin().is_terminal();
        let (input, mut reader) =
            (Input::open(self.file, self.encoding)?, Reader::new(self.rules, self.options.clone()));
        let (mut run, mut output) = self.start(answers, is_typed);
        let printed = feed(input, &self.prompt(), &mut reader, &mut output, |read, output| {
            run.add(read, output)
        });
        let printed = printed.and_then(|()| Ok(run.finish(reader.summary(), &mut output)?));
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }

    fn answer_these(
        &self,
        answers: impl Answers<R>,
        (all, summary): (Vec<Read<R::Game>>, Summary),
        text: &str,
    ) -> anyhow::Result<Exit> {
        let (mut run, mut output) = self.start(answers, false);
        output.advance(text);
        let printed = all.into_iter().try_for_each(|read| run.add(read, &mut output));
        let printed = printed.and_then(|()| run.finish(summary, &mut output));
        conclude(printed, output.exit(run.answers.has_unreachable()))
    }

    fn start<A: Answers<R>>(&self, answers: A, is_typed: bool) -> (Run<R, A>, Output) {
        let told = (self.options.wanted == Wanted::Games).then(Vec::new);
        let run =
            Run { answers, is_typed, held: None, records: 0, told, noted: NotedJson::default() };
        (run, Output::new(self.rules.into(), self.json))
    }

    /// What a person at a terminal is asked to type.
    fn prompt(&self) -> String {
        let (wanted, game) = (self.options.wanted, R::SAMPLE_GAME);
        match self.rules.read_game(game, Mark::X) {
            Ok(game) if wanted == Wanted::Boards => format!("boards, such as {:#}", game.board()),
            _ => format!("{}s, such as {game}", noun(wanted)),
        }
    }
}

const fn noun(wanted: Wanted) -> &'static str {
    match wanted {
        Wanted::Boards => "board",
        Wanted::Games => "game",
        Wanted::Positions | Wanted::Answers => "position",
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
    held: Option<Record<R::Game>>,
    records: u64,
    /// The notes so far, if each is told only once. A file of games has the same throughout.
    told: Option<Vec<Note>>,
    noted: NotedJson,
}

impl<R: Printed, A: Answers<R>> Run<R, A> {
    fn add(&mut self, read: Read<R::Game>, output: &mut Output) -> io::Result<()> {
        if let Some(held) = self.held.take() {
            self.print(&held, Form::OnALine, output)?;
        }
        let record = match read.and_then(says_enough::<R>) {
            Ok(record) => record,
            Err(error) => return output.error(&error),
        };
        self.records += 1;
        match (output.json, self.is_typed) {
            (true, _) => self.print(&record, Form::Json, output)?,
            (_, true) => self.print(&record, Form::InFull, output)?,
            _ if self.records + output.errors == 1 => self.held = Some(record),
            _ => self.print(&record, Form::OnALine, output)?,
        }
        Ok(())
    }

    fn finish(&mut self, summary: Summary, output: &mut Output) -> io::Result<()> {
        // A lone record's own notes and verdict have given any advice.
        let advice = summary.advice.into_iter().filter(|_| self.records + output.errors > 1);
        let remarks: Vec<String> = summary.passed_over.into_iter().chain(advice).collect();
        let has_totals = self.held.is_none() && self.records > 0 && !output.json && !self.is_typed;
        if let Some(only) = self.held.take() {
            self.print(&only, Form::InFull, output)?;
        } else if has_totals {
            let lines = [self.answers.totals(output.errors)]
                .into_iter()
                .chain(remarks.iter().map(sentence));
            writeln!(output, "\n{}", lines.collect::<Vec<_>>().join("\n"))?;
        }
        output.finish()?;
        if !has_totals && (self.records > 0 || output.errors > 1) {
            remarks.iter().for_each(|remark| tell(format!("noughts: {remark}")));
        }
        Ok(())
    }

    fn print(
        &mut self,
        record: &Record<R::Game>,
        form: Form,
        output: &mut Output,
    ) -> io::Result<()> {
        // Only an answer that has to be searched for is slow enough to announce.
        if !R::IS_ENUMERABLE && A::SEARCHES {
            let line =
                if form == Form::InFull { String::new() } else { format!(" line {}", record.line) };
            output.show_work(format!("{}{line}", A::WORK))?;
        }
        let answer = self.answers.answer(record, form)?;
        let (label, mut notes) = (record.label.as_deref(), record.notes.iter());
        match form {
            Form::Json => self.noted.write(output, &answer, &record.notes, label),
            Form::InFull => {
                let notes = notes.map(|note| format!("Note: {note}."));
                let parts: Vec<_> =
                    label.map(String::from).into_iter().chain(notes).chain([answer]).collect();
                writeln!(output.styled()?, "{}", parts.join("\n\n"))
            }
            Form::OnALine => {
                if let Some(told) = &mut self.told {
                    for note in notes.by_ref() {
                        if !told.contains(note) {
                            writeln!(output, "Note: {note}.")?;
                            told.push(*note);
                        }
                    }
                }
                write!(output, "{}{answer}", heading(record.line, label))?;
                notes.try_for_each(|note| write!(output, " Note: {note}."))?;
                writeln!(output)
            }
        }
    }
}

/// Refuses a board under rules by which it does not show all that matters.
fn says_enough<R: Printed>(record: Record<R::Game>) -> Read<R::Game> {
    let needs_moves = |error: &ReadError| error.remedy() == Some(Remedy::Moves);
    let refusal =
        (!R::Game::can_check(record.rules)).then(|| record.game().err().filter(needs_moves));
    refusal.flatten().map_or(Ok(record), Err)
}
