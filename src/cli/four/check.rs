use std::io::{self, Write};

use super::{
    draw,
    request::{Answers, Request},
};
use crate::{
    cli::{
        batch::{Output, is_stdin},
        draw::BOLD,
        exit::Exit,
    },
    common::{
        Mark,
        words::{count, sentence},
    },
    four::{
        Game,
        check::{self, Verdict, game_reaching},
        notation::{Reading, Subject, Wanted},
    },
    report::four::{CheckJson, Noted},
    three::check::summarize,
};

const REPAIRS_SHOWN: usize = 5;

pub fn check(request: &Request, board: Option<&str>) -> anyhow::Result<Exit> {
    let verdicts = Verdicts::new(request.first);
    match board.filter(|text| !is_stdin(text)) {
        Some(text) => request.answer_text(verdicts, text),
        None => request.answer_file(verdicts),
    }
}

pub struct Verdicts {
    first: Mark,
    has_other_first: bool,
    reachable: u64,
    unreachable: u64,
}

impl Verdicts {
    pub const fn new(first: Mark) -> Self {
        Self { first, has_other_first: false, reachable: 0, unreachable: 0 }
    }

    /// The game that was read, or else one that reaches the board, if any does.
    pub fn game(&self, reading: &Reading) -> Option<Game> {
        match &reading.subject {
            Subject::Game(game) => Some(game.clone()),
            Subject::Board(board) => game_reaching(*board, reading.first.unwrap_or(self.first)),
        }
    }

    fn judge(&mut self, reading: &Reading) -> Verdict {
        let first = reading.first.unwrap_or(self.first);
        self.has_other_first |= first != self.first;
        let verdict = check::check(reading.subject.board(), first);
        match verdict {
            Verdict::Reachable(_) => self.reachable += 1,
            Verdict::Unreachable(_) => self.unreachable += 1,
        }
        verdict
    }
}

impl Answers for Verdicts {
    const WANTED: Wanted = Wanted::Boards;
    const PROMPT: &str = "boards, as six rows of seven from the top";
    const WORK: &str = "Checking";

    fn json(&mut self, reading: &Reading, output: &mut Output) -> io::Result<()> {
        let verdict = self.judge(reading);
        output.object(&Noted::new(CheckJson::new(reading.subject.board(), &verdict), reading))
    }

    fn in_full(&mut self, reading: &Reading, out: &mut Vec<u8>) -> io::Result<()> {
        let (verdict, board) = (self.judge(reading), draw::board(reading.subject.board()));
        writeln!(
            out,
            "{board}\n\n{BOLD}{}.{BOLD:#} {}",
            verdict.title(),
            verdict.sentences().join("\n")
        )?;
        let Verdict::Unreachable(why) = verdict else { return Ok(()) };
        if why.repairs.is_empty() {
            return writeln!(out, "\nNo change to one place repairs it.");
        }
        writeln!(out, "\nRepairs of one place ({}):", why.repairs.len())?;
        for &repair in why.repairs.iter().take(REPAIRS_SHOWN) {
            writeln!(out, "  {}", sentence(why.describe_repair(repair)))?;
        }
        match why.repairs.len().saturating_sub(REPAIRS_SHOWN) {
            0 => Ok(()),
            more => writeln!(out, "  and {}, which --json lists", count(more as u64, "other")),
        }
    }

    fn on_a_line(&mut self, reading: &Reading) -> String {
        let (verdict, board) = (self.judge(reading), reading.subject.board());
        let mut text = format!("{board:#}  {}. {}", verdict.title(), verdict.summary());
        if let Verdict::Unreachable(why) = verdict
            && let Some(&repair) = why.repairs.first()
        {
            text += &format!(" To repair it, {}.", why.describe_repair(repair));
        }
        text
    }

    fn totals(&self, unread: u64) -> String {
        format!(
            "With {} starting{}, {}",
            self.first,
            if self.has_other_first { " unless a record says otherwise" } else { "" },
            summarize(self.reachable, self.unreachable, unread)
        )
    }

    fn has_unreachable(&self) -> bool {
        self.unreachable > 0
    }
}
