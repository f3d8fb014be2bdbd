//! What a file has come to so far. Lines that are no boards go to the log of games.

use std::mem;

use super::{
    found::{Found, Problem, Wanted},
    plain::{before_score, fields, is_run, read_game},
    spelling::{are_letters, respell},
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{Columns, Label, Log, Logged, Origin, Sink, Slip},
};

const SCORED: &str = "the number after the moves was taken for a score, and left out";
const TWO_MOVES: &str = "two numbers were read as two moves, and not as a move and its score";
const DRAWN: &str = "a board drawn on six lines was taken for an illustration, and passed over";
const ALL_MOVES: &str =
    "a line of numbers was read as one whole game, with its first number as a move and not an id";

pub(super) const WORD: &str = "a run of letters was read as moves, though it could be a word";

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Settled(Origin, Found),
    /// A game that waits for the numbering, with its notes so far.
    Logged(Logged, Vec<String>),
}

#[derive(Clone, Debug)]
pub(super) struct Entries {
    pub all: Vec<Entry>,
    pub wanted: Wanted,
    pub log: Log,
    has_colours: bool,
    /// Whether the last line was a whole record, so that a lone word is no title.
    pub is_list: bool,
    /// Whether the last line had a score, so that `2 1` has one too.
    is_scored: bool,
    /// A drawing that was passed over, until a game's note says so, and whether one ever has.
    pub drawing: Option<Origin>,
    has_noted_drawing: bool,
}

impl Entries {
    pub fn new(wanted: Wanted, columns: Option<&Columns>) -> Self {
        let (all, has_colours, is_list, is_scored, drawing, has_noted_drawing) = Default::default();
        let log = Log::new(0, columns);
        Self { all, wanted, log, has_colours, is_list, is_scored, drawing, has_noted_drawing }
    }

    pub fn finish(&mut self) {
        self.log.games.finish();
        self.collect(None);
        if let Some(origin) = self.drawing.take().filter(|_| !self.has_noted_drawing) {
            self.settle(origin, Err(Problem::Drawing));
        }
    }

    /// Takes the games that the log has finished.
    pub fn collect(&mut self, note: Option<&str>) {
        let colours = self.has_colours.then_some("red was read as X and yellow as O");
        let notes = || colours.into_iter().chain(note).map(String::from).collect();
        self.all.extend(self.log.games.done.drain(..).map(|game| Entry::Logged(game, notes())));
        if let Some(Entry::Logged(Logged { moves: Ok(_), .. }, notes)) = self.all.last_mut()
            && self.drawing.take().is_some()
        {
            notes.retain(|note| note != DRAWN);
            notes.push(DRAWN.into());
            self.has_noted_drawing = true;
        }
    }

    /// Takes a board or an error, which answers the label above it.
    pub fn settle(&mut self, origin: Origin, found: Found) {
        self.log.divide();
        self.collect(None);
        let around = self.log.games.items.answer(origin.line);
        self.all.push(Entry::Settled(origin.within(around), found));
    }

    /// Takes a line that is no part of a board.
    pub fn moves(&mut self, line: u64, text: &str) {
        let (text, was_list) = (text.trim(), mem::take(&mut self.is_list));
        if self.log.refuses_turn(line, text) {
            return self.collect(None);
        }
        // A first move scores at most 2.
        let opening = text
            .get(..1)
            .filter(|_| matches!(text.as_bytes(), [b'1'..=b'7', b' ' | b'\t', b'0'..=b'2']));
        let scored = before_score(text)
            .filter(|_| text.split_whitespace().count() == 2 && !text.contains([',', ';']))
            .or(opening.filter(|_| self.is_scored));
        self.is_scored = scored.is_some();
        if self.is_scored {
            self.rescore();
        }
        let scored = scored.map(|moves| (moves.into(), Some(SCORED)));
        if let Some((moves, note)) = scored.or_else(|| whole_game(text)) {
            self.log.divide();
            self.collect(None);
            self.log.text(line, &respell(&moves).text);
            self.log.divide();
            self.collect(note);
            self.is_list = true;
        } else if let Some(problem) = self.refusal(text, was_list) {
            self.settle(Origin::at(line), Err(problem));
            self.is_list = true;
        } else {
            let rest = Label::split(text).map_or(text, |(_, rest)| rest);
            let respelt = self.respell(rest);
            self.log.text(line, &[&text[..text.len() - rest.len()], &respelt].concat());
            self.collect(opening.map(|_| TWO_MOVES));
        }
    }

    /// Why a line is no game, where the log would pass it over or misread it.
    fn refusal(&self, text: &str, is_in_list: bool) -> Option<Problem> {
        if is_in_list && text.len() > 1 && text.chars().all(char::is_alphabetic) {
            Some(Problem::of(Slip::NotAMove(excerpt(text, 24)), self.wanted))
        } else if self.wanted == Wanted::Boards {
            None
        } else if has_fields(text) {
            Some(Problem::Fields)
        } else {
            is_plain(text).then(|| read_game(text, Mark::X).err())?.map(Problem::from)
        }
    }

    /// A score shows that the waiting lines just before it, such as `2 1`, had scores too.
    fn rescore(&mut self) {
        for entry in self.all.iter_mut().rev() {
            let Entry::Logged(Logged { moves: Ok(moves), .. }, notes) = entry else { break };
            match notes.last_mut() {
                Some(note) if note == TWO_MOVES && moves.len() == 2 => *note = SCORED.into(),
                _ => break,
            }
            moves.pop();
        }
    }

    pub fn respell(&mut self, text: &str) -> String {
        let respelt = respell(text);
        self.has_colours |= respelt.has_colours;
        respelt.text
    }
}

/// The moves of a line that is plainly one game, run together, with any note that this needs.
fn whole_game(text: &str) -> Option<(String, Option<&'static str>)> {
    let is_parted =
        |gap: &&str| text.split(gap).count() > 2 && text.split(gap).all(|it| it.len() == 1);
    let gap = [", ", ",", " "].into_iter().find(is_parted);
    let moves = gap.map_or(text.into(), |gap| text.replace(gap, ""));
    let may_have_id = gap.is_some() && text.starts_with(char::is_numeric);
    let note = may_have_id.then_some(ALL_MOVES).or(are_letters(text).then_some(WORD));
    (moves.len() > 1 && is_run(&moves)).then_some((moves, note))
}

/// Whether a line is a run of moves among other numbers, such as an id or a score.
fn has_fields(text: &str) -> bool {
    let is_number = |field: &str| field.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit());
    before_score(text).is_some_and(|moves| moves.len() > 1)
        || fields(text).count() > 1
            && fields(text).all(is_number)
            && fields(text).any(|field| field.len() > 2 && is_run(field))
}

/// Whether a line is meant for columns alone, so that a letter among them is a slip and no side.
fn is_plain(text: &str) -> bool {
    let is_run = text.chars().all(char::is_alphanumeric)
        && text.bytes().take_while(u8::is_ascii_digit).count() > 1;
    let is_parted = text.split([' ', ',']).all(|word| word.len() <= 1)
        && text.starts_with(char::is_numeric)
        && text.ends_with(char::is_numeric)
        && text.matches(char::is_alphabetic).count() == 1;
    is_run || is_parted
}
