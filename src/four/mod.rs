//! Four in a Row: seven columns, six rows, and an exact solver.
//!
//! | To | Start at |
//! | --- | --- |
//! | play a game | [`Game`], [`Position`] |
//! | value a position | [`solver`], [`Book`] |
//! | ask whether a board could occur | [`check`] |
//! | read a board or a move list from text | [`notation`] |
//! | write a bot, or use one | [`bots`], [`tactics`] |
//! | explain a move or review a game | [`coach`], [`plan`] |

mod book;
pub mod bots;
pub mod check;
pub mod coach;
mod coached;
mod lapses;
pub mod notation;
pub mod plan;
mod playable;
mod rules;
mod score;
mod solved;
pub mod solver;
pub mod tactics;
#[doc(hidden)]
pub mod training;

pub use book::{Book, BookError};
#[doc(hidden)]
pub use rules::FourInARow;
pub use rules::{
    Board, Column, Columns, ColumnsIter, Game, IllegalMove, Line, ParseBoardError, Place, Places,
    Position, ReplayError, Turn,
};

/// Runs the manual's Rust as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../docs/four.md")]
struct Manual;
