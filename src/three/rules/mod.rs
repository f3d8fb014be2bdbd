//! What is legal, and when it is over.

mod board;
mod game;
mod line;
mod position;
mod progress;
mod rule_set;
mod square;
mod squares;

pub use board::{Board, ParseBoardError};
pub use game::{Game, ReplayError, Turn, every_position};
pub use line::Line;
pub use position::{IllegalMove, Position, PositionKey};
pub(crate) use progress::OLDEST;
pub use rule_set::Rules;
pub use square::Square;
pub use squares::{Squares, SquaresIter};
