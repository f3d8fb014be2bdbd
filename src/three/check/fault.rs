use serde::Serialize;

use super::history::last_mover;
use crate::{common::Mark, three::Board};

/// A reason why no legal game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The starter has neither as many marks as the other side nor one more.
    TurnCounts,
    /// Each side has a line.
    BothHaveLines,
    /// The counts are possible and one side alone has a line, but the other side moved last.
    MovedAfterWin,
}

impl Fault {
    pub(super) const ALL: [Self; 3] = [Self::TurnCounts, Self::BothHaveLines, Self::MovedAfterWin];

    pub(super) fn applies(self, board: Board, first: Mark) -> bool {
        let count = |mark| board.squares(mark).len();
        let has_line = |mark| board.squares(mark).has_line();
        let counts_fit = matches!(count(first).checked_sub(count(!first)), Some(0 | 1));
        match self {
            Self::TurnCounts => !counts_fit,
            Self::BothHaveLines => has_line(Mark::X) && has_line(Mark::O),
            Self::MovedAfterWin => {
                let last = last_mover(board, first);
                counts_fit && has_line(!last) && !has_line(last)
            }
        }
    }
}

/// Every fault of a board. It is reachable exactly when there are none.
pub fn faults(board: Board, first: Mark) -> Vec<Fault> {
    Fault::ALL.into_iter().filter(|fault| fault.applies(board, first)).collect()
}
