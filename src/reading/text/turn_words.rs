//! Which records a sheet's words about the turn belong to.

use crate::reading::{
    stated_turn::StatedTurn,
    words::{is_among, words},
};

pub const CAPTION: &str = "words about the turn stand under a record, and could be about the next: \
    put them above their record, or on its line";

#[derive(Clone, Debug, Default)]
pub struct TurnWords {
    for_next: Option<StatedTurn>,
    for_all: Option<StatedTurn>,
    /// Whether any have stood above their record, which shows where the sheet puts them.
    pub stand_above: bool,
}

impl TurnWords {
    /// A title that belongs to no item may say who starts in all that follows.
    pub fn title(&mut self, stated: StatedTurn, text: &str) {
        let is_general = matches!(stated, StatedTurn::Starts(_))
            || words(text).any(|word| is_among(word, "all each every"));
        *if is_general { &mut self.for_all } else { &mut self.for_next } = Some(stated);
    }

    /// Within a record, or between it and its label. Who starts says more than who is to move.
    pub fn within(&mut self, stated: StatedTurn) {
        if !matches!(self.for_next, Some(StatedTurn::Starts(_))) {
            self.for_next = Some(stated);
        }
    }

    /// The side that was to move has moved.
    pub fn step(&mut self, is_first: bool) {
        if let Some(StatedTurn::ToMove(mark)) = self.for_next {
            self.for_next = is_first.then_some(StatedTurn::Starts(mark));
        }
    }

    pub fn take(&mut self) -> Option<StatedTurn> {
        self.for_next.take().or(self.for_all)
    }
}
