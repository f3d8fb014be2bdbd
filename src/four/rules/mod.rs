//! What is legal, and when it is over.

pub(super) mod bits;
mod board;
mod column;
mod game;
mod name;
mod place;
mod position;

pub use board::{Board, ParseBoardError};
pub use column::{Column, Columns, ColumnsIter};
pub use game::{Game, ReplayError, Turn};
pub use name::FourInARow;
pub use place::{Line, Place, Places};
pub use position::{IllegalMove, Position};
