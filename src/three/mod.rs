//! The 3 by 3 games: Classic and Vanishing.

pub mod audit;
pub mod bots;
pub mod check;
pub mod coach;
pub mod notation;
mod rules;
pub mod solver;
pub mod tactics;
#[doc(hidden)]
pub mod training;

pub use rules::{
    Board, Game, IllegalMove, Line, ParseBoardError, Position, PositionKey, ReplayError, Rules,
    Square, Squares, SquaresIter, Turn, every_position,
};
