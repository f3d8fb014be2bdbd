//! Reads what `check`, `analyze` or `review` is asked about, from arguments or from a file.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::anyhow;
use encoding_rs::Encoding;

use super::{
    answers::Answers,
    batch::{Input, Output, explain, feed, is_stdin, other_rules},
    exit::{Exit, conclude},
    games::Printed,
    options::{ReadingOptions, ThreadsOption},
    run::Run,
};
use crate::{
    common::{Mark, Ruled, words::excerpt},
    reading::{Options, Read, Reader, Record, Summary, Wanted, read_all, read_one},
};

pub struct Request<'a, R> {
    rules: R,
    file: Option<&'a Path>,
    options: Options,
    encoding: Option<&'static Encoding>,
    json: bool,
    threads: usize,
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
            threads: 1,
        }
    }

    pub fn with_threads(self, threads: ThreadsOption) -> Self {
        Self { threads: threads.count(), ..self }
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
        let printed = feed(input, &self.prompt(), &mut reader, &mut output, |reads, output| {
            run.add(reads, output)
        });
        let printed = printed.and_then(|()| Ok(run.finish(reader.summary(), &mut output)?));
        conclude(printed, run.exit(&output))
    }

    fn answer_these(
        &self,
        answers: impl Answers<R>,
        (all, summary): (Vec<Read<R::Game>>, Summary),
        text: &str,
    ) -> anyhow::Result<Exit> {
        let (mut run, mut output) = self.start(answers, false);
        output.advance(text);
        let printed = run.add(all.into_iter(), &mut output);
        let printed = printed.and_then(|()| run.finish(summary, &mut output));
        conclude(printed, run.exit(&output))
    }

    fn start<A: Answers<R>>(&self, answers: A, is_typed: bool) -> (Run<R, A>, Output) {
        let run = Run::new(answers, &self.options, self.threads, is_typed);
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
