use serde::Serialize;

use super::history::{self, last_mover};
use crate::{
    common::Mark,
    four::rules::{Board, Places, bits},
};

/// A reason why no legal game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// A disc has an empty place right under it.
    Floating,
    /// The starter has neither as many discs as the other side nor one more.
    TurnCounts,
    /// Each side has a line.
    BothHaveLines,
    /// The counts are possible and one side alone has a line, but the other side moved last.
    MovedAfterWin,
    /// Nothing simpler is wrong, but no order of moves drops these discs in turn with no line
    /// before the last.
    NoOrder,
}

/// Every fault of a board. It is reachable exactly when there are none.
pub fn faults(board: Board, first: Mark) -> Vec<Fault> {
    let count = |mark| board.places(mark).len();
    let has_line = |mark| board.places(mark).has_line();
    let counts_fit = matches!(count(first).checked_sub(count(!first)), Some(0 | 1));
    let last = last_mover(board.occupied(), first);
    let simple = [
        (Fault::Floating, !floating(board).is_empty()),
        (Fault::TurnCounts, !counts_fit),
        (Fault::BothHaveLines, has_line(Mark::X) && has_line(Mark::O)),
        (Fault::MovedAfterWin, counts_fit && has_line(!last) && !has_line(last)),
    ];
    let mut faults: Vec<Fault> =
        simple.into_iter().filter_map(|(fault, applies)| applies.then_some(fault)).collect();
    if faults.is_empty() && history::find(board, first).is_none() {
        faults.push(Fault::NoOrder);
    }
    faults
}

/// The discs with an empty place right under them.
pub(super) fn floating(board: Board) -> Places {
    let Places(discs) = board.occupied();
    Places(discs & !(discs << 1 | bits::BOTTOM))
}
