//! Whether a board could occur: the answer of `check`, and of the other commands where none can.

use std::io;

use rustc_hash::FxHashMap;

use super::{answers::Form, draw::BOLD, games::Printed};
use crate::{
    app::games::{Finding, Taught},
    common::{
        Mark,
        words::{count, sentence},
    },
    reading::{Record, Starter},
    report::CheckJson,
    three::check::summarize,
};

const REPAIRS_SHOWN: usize = 5;
/// A board of more places would not fit on a line beside its repair.
const MOST_PLACES_LISTED: usize = 16;

/// Whether a board is reachable, and its answer.
type Verdict = (bool, Box<str>);

pub struct Verdicts<R: Printed> {
    first: Starter,
    has_other_first: bool,
    reachable: u64,
    pub unreachable: u64,
    /// A small game has few boards, which a large file repeats.
    known: FxHashMap<(R::Board, Mark, Form), Verdict>,
}

impl<R: Printed> Verdicts<R> {
    pub fn new(first: Starter) -> Self {
        Self {
            first,
            has_other_first: false,
            reachable: 0,
            unreachable: 0,
            known: FxHashMap::default(),
        }
    }

    pub fn answer(&mut self, record: &Record<R::Game>, form: Form) -> io::Result<String> {
        let key @ (board, first, _) = (record.board(), record.first, form);
        let (is_reachable, answer) = match self.known.get(&key) {
            Some((is_reachable, answer)) => (*is_reachable, answer.to_string()),
            None => {
                let finding = R::Game::finding(board, first);
                let answer = match form {
                    Form::Json => serde_json::to_string(&CheckJson::new(board, first, &finding))?,
                    Form::InFull => in_full::<R>(board, &finding),
                    Form::OnALine => on_a_line::<R>(board, &finding),
                };
                if R::IS_ENUMERABLE {
                    self.known.insert(key, (finding.is_reachable, answer.as_str().into()));
                }
                (finding.is_reachable, answer)
            }
        };
        self.has_other_first |= Starter::Only(first) != self.first;
        *if is_reachable { &mut self.reachable } else { &mut self.unreachable } += 1;
        Ok(answer)
    }

    pub fn totals(&self, unread: u64) -> String {
        let unless = if self.has_other_first { " unless a record says otherwise" } else { "" };
        let summary = summarize(self.reachable, self.unreachable, unread);
        match self.first {
            Starter::Only(first) => format!("With {first} starting{unless}, {summary}"),
            Starter::Either => format!("With either side starting, {summary}"),
        }
    }
}

fn in_full<R: Printed>(board: R::Board, finding: &Finding<R::Game>) -> String {
    let Finding { title, sentences, repairs, .. } = finding;
    let mut text =
        format!("{}\n\n{BOLD}{title}.{BOLD:#} {}", R::draw_board(board), sentences.join("\n"));
    match repairs.len() {
        _ if finding.is_reachable => {}
        0 => text += "\n\nNo change to one place repairs it.",
        all => text += &format!("\n\nNearest repairs ({all}):"),
    }
    for (repair, change) in repairs.iter().take(REPAIRS_SHOWN) {
        let listed = (R::PLACES <= MOST_PLACES_LISTED).then(|| format!("{repair}  "));
        text += &format!("\n  {}{}", listed.unwrap_or_default(), sentence(change));
    }
    if let more @ 1.. = repairs.len().saturating_sub(REPAIRS_SHOWN) {
        text += &format!("\n  and {}, which --json lists", count(more as u64, "other"));
    }
    text
}

fn on_a_line<R: Printed>(board: R::Board, finding: &Finding<R::Game>) -> String {
    let mut parts = vec![format!("{board:#}  {}. {}", finding.title, finding.summary)];
    parts.extend(finding.sentences.iter().take(finding.faults).cloned());
    parts.extend(finding.repairs.first().map(|(_, change)| format!("To repair it, {change}.")));
    parts.join(" ")
}
