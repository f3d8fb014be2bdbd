//! Verdicts in words, the same in every front end.

use super::{Comparison, Fault, Unreachable, history::last_mover};
use crate::{
    common::{
        Mark,
        words::{all_of, count, grouped, in_order},
    },
    three::{Board, Line, Square},
};

impl Fault {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::TurnCounts => "the turns do not add up",
            Self::BothHaveLines => "both sides have a line",
            Self::MovedAfterWin => "play went on after a win",
        }
    }
}

impl Unreachable {
    /// The whole explanation, a sentence or two at a time, without the repairs.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let faults = self.faults.iter().map(|&fault| self.describe(fault));
        faults.chain(self.late_move_story()).chain(self.other_starter()).collect()
    }

    fn describe(&self, fault: Fault) -> String {
        let Self { board, first, .. } = *self;
        let marks = |mark| match board.squares(mark).len() {
            0 if mark == Mark::X => "no marks".into(),
            0 => "none".into(),
            marks => count(marks as u64, "mark"),
        };
        let counts = format!("X has {} and O has {}", marks(Mark::X), marks(Mark::O));
        match fault {
            Fault::TurnCounts => {
                format!(
                    "{counts}, but {first} starts, so {first} must have as many as {} or one more.",
                    !first
                )
            }
            Fault::BothHaveLines => format!(
                "X has {} and O has {}, but the first line ends the game.",
                lines(board, Mark::X),
                lines(board, Mark::O)
            ),
            Fault::MovedAfterWin => {
                let last = last_mover(board, first);
                let (winner, line) = (!last, lines(board, !last));
                format!("{counts}, so {last} moved last. But {winner} had already won on {line}.")
            }
        }
    }

    fn late_move_story(&self) -> Option<String> {
        let late = self.late_move.as_ref()?;
        Some(format!(
            "For example, play ends after {}, and the {} on {} ({}) comes too late.",
            in_order(late.history.moves()),
            late.history.position().turn(),
            late.square,
            late.square.coordinates(),
        ))
    }

    fn other_starter(&self) -> Option<String> {
        self.reachable_if_other_starts
            .then(|| format!("It would be legal had {} started.", !self.first))
    }

    /// What to change to get one of the repairs, such as `clear R3C3, and put O on R2C1 and R2C2`.
    #[doc(hidden)]
    pub fn describe_repair(&self, repair: Board) -> String {
        let changes = [("clear", None), ("put X on", Some(Mark::X)), ("put O on", Some(Mark::O))];
        let clauses = changes.into_iter().filter_map(|(verb, content)| {
            let squares =
                self.board.differences(repair).filter(|square| repair.get(square) == content);
            let names = all_of(squares.into_iter().map(Square::coordinates));
            (!squares.is_empty()).then(|| format!("{verb} {names}"))
        });
        clauses.collect::<Vec<_>>().join(", and ")
    }
}

impl Comparison {
    /// What the search met, and then how the check compares.
    pub fn sentences(&self) -> [String; 2] {
        let Self { first, games, boards, reached, accepted, disagreements } = self;
        let [games, boards, reached, accepted] =
            [games, boards, reached, accepted].map(|&number| grouped(number.into()));
        let finding = match disagreements.len() as u64 {
            0 => "They agree on every one.".into(),
            wrong => format!(
                "They disagree on {}, such as {}",
                count(wrong, "board"),
                in_order(disagreements.iter().take(3))
            ),
        };
        [
            format!(
                "With {first} starting, the search played {games} games and met {reached} boards."
            ),
            format!(
                "The check calls {accepted} of the {boards} ways to fill the grid reachable. {finding}"
            ),
        ]
    }
}

/// The count of verdicts on many boards, and of the texts that were no board.
pub fn summarize(reachable: u64, unreachable: u64, unread: u64) -> String {
    let boards = count(reachable + unreachable, "board");
    let read = format!(
        "{boards}: {} reachable, {} unreachable.",
        grouped(reachable),
        grouped(unreachable)
    );
    match unread {
        0 => read,
        _ => format!("{read} {} could not be read.", grouped(unread)),
    }
}

/// The lines of one side, by name.
pub fn lines(board: Board, mark: Mark) -> String {
    all_of(board.squares(mark).lines().map(Line::name))
}
