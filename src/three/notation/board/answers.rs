//! What a sheet has come to so far: each attempt at a board, with the label that it answers.

use std::{mem, ops::Range, vec::Drain};

use super::meaning::{Attempt, Nine};
use crate::{
    reading::{Items, Label, Origin, Said, Symbol},
    three::notation::found::{Assumption, Problem},
};

/// The most lines of a board each that are thought of as grids side by side. More make a list.
const MOST_RIVALS: u64 = 12;

pub(super) type Found = Vec<(Origin, Attempt)>;

#[derive(Clone, Debug, Default)]
pub(super) struct Answers {
    pub found: Found,
    pub items: Items,
    /// The strokes that boards have had on their empty squares, once there has been a board.
    pub strokes: Option<String>,
    /// The last lines that could each be a board, or else a row of three grids side by side.
    rivals: Range<u64>,
    /// Whether one of those has wide gaps after each three squares.
    is_spread: bool,
    /// Words just under a grid. They are about it, unless another board follows at once.
    caption: Option<Said>,
}

impl Answers {
    /// Comes before anything else is done with a line.
    pub fn begin(&mut self, line: u64, text: &str) {
        if self.caption.is_some() {
            self.end_caption(text.trim().is_empty() || Label::split(text).is_some());
        }
        let is_rival = could_be_abreast(text);
        if !is_rival || self.rivals.end != line {
            self.end_rivals();
            self.rivals = line..line;
        }
        self.rivals.end += u64::from(is_rival);
        self.is_spread |= is_rival && self.waits() && is_spread(text);
    }

    pub fn hear(&mut self, said: Option<Said>, is_under_grid: bool) {
        match (said, self.found.last()) {
            (Some(Said::ToMove(_)), Some((last, _))) if is_under_grid && last.said.is_none() => {
                self.caption = said
            }
            _ => self.items.hear(said),
        }
    }

    pub fn add(&mut self, origin: Origin, attempt: Attempt) {
        let strokes = self.strokes.get_or_insert_default();
        let stroke = attempt.iter().flat_map(|nine| nine.symbols).find(Symbol::is_stroke);
        strokes.extend(stroke.map(|it| it.written).filter(|&c| !strokes.contains(c)));
        let around = self.items.answer(origin.line);
        self.found.push((origin.within(around), attempt));
    }

    pub fn report(&mut self, unanswered: Vec<Origin>) {
        self.found.extend(unanswered.into_iter().map(|origin| (origin, Err(Problem::NoBoard))));
    }

    /// Whether a board has had on its empty squares the stroke that this one is made of.
    pub fn has_had(&self, nine: &Nine) -> bool {
        self.strokes.as_ref().is_some_and(|strokes| strokes.contains(nine.symbols[0].written))
    }

    /// Takes what has been found, unless the next lines may put a note on it.
    pub fn settled(&mut self) -> Drain<'_, (Origin, Attempt)> {
        let waits = self.caption.is_some() || !self.rivals.is_empty() && self.waits();
        self.found.drain(..if waits { 0 } else { self.found.len() })
    }

    /// Stops waiting for the next lines.
    pub fn end(&mut self) {
        self.end_caption(true);
        self.end_rivals();
    }

    fn waits(&self) -> bool {
        self.rivals.end - self.rivals.start <= MOST_RIVALS
    }

    fn end_caption(&mut self, is_about_last: bool) {
        match (self.caption.take(), self.found.last_mut()) {
            (said @ Some(_), Some((last, _))) if is_about_last => last.said = said,
            (said, _) => self.items.hear(said),
        }
    }

    fn end_rivals(&mut self) {
        let is_few = self.waits();
        let (lines, is_spread) = (mem::take(&mut self.rivals), mem::take(&mut self.is_spread));
        if is_few && !lines.is_empty() && (is_spread || (lines.end - lines.start) % 3 == 0) {
            let boards = self.found.iter_mut().filter(|(origin, _)| lines.contains(&origin.line));
            for nine in boards.flat_map(|(_, it)| it) {
                nine.assumed.get_or_insert(Assumption::OneLine);
            }
        }
    }
}

/// Whether a line is nine squares, evenly parted into threes or ones.
fn could_be_abreast(text: &str) -> bool {
    let has_words = |size: usize| {
        let words = || text.split([' ', ',', ';', '|', '\t']).filter(|word| !word.is_empty());
        words().all(|word| word.chars().count() == size) && words().count() * size == 9
    };
    let has_fields = || text.bytes().filter(|c| b",;\t".contains(c)).count() == 8;
    text.len() > 7
        && text.bytes().any(|c| b" ,;|\t".contains(&c))
        && (has_fields() && text.chars().count() < 18 || has_words(3) || has_words(1))
}

fn is_spread(text: &str) -> bool {
    text.replace('\t', "  ").split("  ").filter(|part| !part.trim().is_empty()).count() == 3
        && text.matches('\t').count() < 8
}
