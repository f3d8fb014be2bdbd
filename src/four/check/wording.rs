//! Verdicts in words, the same in every front end.

use super::{
    fault::{Fault, floating},
    history::{dead_end, last_discs, last_mover},
    verdict::Unreachable,
};
use crate::{
    common::{
        Mark,
        words::{all_of, count},
    },
    four::rules::{Board, Place, Places},
};

impl Fault {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Floating => "a disc is floating",
            Self::TurnCounts => "the turns do not add up",
            Self::BothHaveLines => "both sides have a line",
            Self::MovedAfterWin => "play went on after a win",
            Self::NoOrder => "no order of moves leads here",
        }
    }
}

impl Unreachable {
    /// The whole explanation, a sentence or two at a time, without the repairs.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let other = format!("It could occur if {} had started.", !self.first);
        let faults = self.faults.iter().map(|&fault| self.describe(fault));
        faults.chain(self.reachable_if_other_starts.then_some(other)).collect()
    }

    /// One of its repairs as a clause, such as `take the X out of column 4, row 2`.
    #[doc(hidden)]
    pub fn describe_repair(&self, repair: Board) -> String {
        all_of(Place::all().filter_map(|place| match (self.board.get(place), repair.get(place)) {
            (Some(was), None) => Some(format!("take the {was} out of {place}")),
            (None, Some(now)) => Some(format!("put an {now} in {place}")),
            (Some(was), Some(now)) if was != now => {
                Some(format!("make the {was} in {place} an {now}"))
            }
            _ => None,
        }))
    }

    /// The discs that a board should mark, if its fault lies with some, and a sentence about them.
    #[doc(hidden)]
    pub fn culprits(&self) -> Option<(Places, String)> {
        let Self { board, first, .. } = *self;
        if self.faults.contains(&Fault::Floating) {
            return Some((floating(board), "Each floating disc is marked.".into()));
        }
        let left = self.faults.contains(&Fault::NoOrder).then(|| dead_end(board, first))?;
        let (tops, due) = (Places(left.0 & !(left.0 >> 1)), last_mover(left, first));
        let text = match board.occupied().len() - left.len() {
            0 => format!(
                "Take the discs off in turn, starting with {due}'s last: none of the marked ones can be it."
            ),
            taken => format!(
                "Take the discs off in turn, from the last move back: at best {} can come off. Then it is {due}'s turn, and only {}'s marked ones are on top.",
                count(taken as u64, "disc"),
                !due
            ),
        };
        Some((tops, text))
    }

    fn describe(&self, fault: Fault) -> String {
        let Self { board, first, .. } = *self;
        let (second, last) = (!first, last_mover(board.occupied(), first));
        let discs = |mark| count(board.places(mark).len() as u64, "disc");
        let counts = format!("X has {} and O has {}", discs(Mark::X), discs(Mark::O));
        let could_be_last = last_discs(board, board.occupied(), first).next().is_some();
        match fault {
            Fault::Floating => {
                let columns = floating(board).columns();
                let noun = if columns.len() == 1 { "column" } else { "columns" };
                format!("In {noun} {}, a disc has an empty place under it.", all_of(columns))
            }
            Fault::TurnCounts => format!(
                "{counts}, but {first} starts, so {first} must have as many as {second} or one more."
            ),
            Fault::BothHaveLines => "X and O each have a line, but the first ends the game.".into(),
            Fault::MovedAfterWin => {
                format!("{counts}, so {last} moved last, but {} had already won.", !last)
            }
            Fault::NoOrder if could_be_last => format!(
                "The counts fit, but with {first} starting the discs cannot have been dropped in turn."
            ),
            Fault::NoOrder if board.places(last).has_line() => format!(
                "{last} has won, but no disc on top of a column can have been the move that did it."
            ),
            Fault::NoOrder => format!("{last} moved last, but has no disc on top of a column."),
        }
    }
}
