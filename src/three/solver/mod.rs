//! The exact value of every position of both rule sets.
//!
//! Each rule set is solved the first time that it is asked about, and looked up after that.
//!
//! ```
//! use noughts::{Mark, Position, Rules, Squares, solver::{self, Value}};
//!
//! let start = Position::new(Rules::Vanishing, Mark::X);
//! assert_eq!(solver::value(start), Value::Win(13));
//! assert_eq!(solver::best_moves(start), Squares::EDGES);
//! ```

mod classic;
mod score;
mod vanishing;

use std::sync::LazyLock;

pub use crate::common::{Prospect, Value};

use crate::three::{Position, Rules, Square, Squares};

/// The values of all the positions of one rule set.
///
/// The functions of this module share one for each rule set. Make your own only to choose when
/// the work is done, or to time it.
pub struct Solution {
    rules: Rules,
    /// By [`Position::key`], with no regard to the ply limit.
    scores: Vec<score::Score>,
}

impl Solution {
    /// Solves every position from nothing.
    pub fn new(rules: Rules) -> Self {
        let scores = match rules {
            Rules::Classic => classic::solve(),
            Rules::Vanishing => vanishing::solve(),
        };
        Self { rules, scores }
    }

    /// The value for the side to move, or `None` for a position under other rules.
    pub fn value(&self, position: Position) -> Option<Value> {
        (position.rules() == self.rules).then(|| self.look_up(position))
    }

    #[inline]
    fn shared(rules: Rules) -> &'static Self {
        static CLASSIC: LazyLock<Solution> = LazyLock::new(|| Solution::new(Rules::Classic));
        static VANISHING: LazyLock<Solution> = LazyLock::new(|| Solution::new(Rules::Vanishing));
        match rules {
            Rules::Classic => &CLASSIC,
            Rules::Vanishing => &VANISHING,
        }
    }

    #[inline]
    fn look_up(&self, position: Position) -> Value {
        let value = score::value(self.scores[position.key()]);
        // The loser can hold out for exactly as long as the table says, so a win that would
        // come after the ply limit is a draw, and any other is unchanged.
        let plies_left = self.rules.ply_limit() - position.ply();
        if value.plies() > Some(plies_left) { Value::Draw } else { value }
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solution").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// The value of a position for the side to move. A game that has been won is `Loss(0)`.
#[inline]
pub fn value(position: Position) -> Value {
    Solution::shared(position.rules()).look_up(position)
}

/// Each legal move, with its value for the side that makes it. The plies include the move.
pub fn move_values(position: Position) -> impl Iterator<Item = (Square, Value)> {
    position.moves().into_iter().map(move |square| (square, move_value(position, square)))
}

/// The moves that keep the best result that can be forced, by the quickest win or slowest loss.
pub fn best_moves(position: Position) -> Squares {
    let best = value(position);
    position.moves().filter(|square| move_value(position, square) == best)
}

/// The moves that keep the best result that can be forced, however slowly.
pub fn holding_moves(position: Position) -> Squares {
    let best = value(position).prospect();
    position.moves().filter(|square| move_value(position, square).prospect() == best)
}

/// The value of a square taken from [`Position::moves`].
#[inline]
pub(crate) fn move_value(position: Position, square: Square) -> Value {
    value(position.after(square)).one_ply_earlier()
}
