//! The 3 by 3 games: Classic and Vanishing.

pub mod bots;
pub mod check;
pub mod coach;
mod coached;
mod lapses;
pub mod notation;
mod playable;
mod rules;
mod solved;
pub mod solver;
pub mod tactics;
#[doc(hidden)]
pub mod training;

pub use rules::{
    Board, Game, IllegalMove, Line, ParseBoardError, Position, PositionKey, ReplayError, Rules,
    Square, Squares, SquaresIter, Turn, every_position,
};
