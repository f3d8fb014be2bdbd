//! Tic-tac-toe, solved: Classic, and Vanishing, where a fourth mark removes its owner's oldest.
//!
//! | To | Start at |
//! | --- | --- |
//! | play a game | [`Game`], [`Position`] |
//! | value a position | [`solver`] |
//! | ask whether a board could occur | [`check`] |
//! | read a board or a move list from text | [`notation`] |
//! | write a bot, or use one | [`bots`], [`tactics`] |
//! | test a bot against every line of play | [`audit`] |
//! | explain a move or review a game | [`coach`] |
//! | do any of this in Four in a Row | [`four`] |
//!
//! ```
//! use noughts::{Mark, Rules, coach, notation::read_game, solver::{self, Value}};
//!
//! let game = read_game("1259", Rules::Classic, Mark::X)?;
//! assert_eq!(solver::value(game.position()), Value::Win(3));
//!
//! let mistake = coach::review(&game).into_iter().find(|grade| grade.is_mistake());
//! assert_eq!(mistake.map(|grade| grade.ply), Some(2));
//! # Ok::<(), noughts::notation::MovesError>(())
//! ```
//!
//! The library opens no file and reads no clock, and all chance comes from an [`Rng`] that you
//! seed. With `default-features = false` it leaves out the command line and builds for
//! WebAssembly.
//!
//! Everything in these pages is stable, except the exact wording of sentences. Items hidden from
//! them serve the Noughts page and command line, and may change in any release.
#![deny(missing_docs)]

#[doc(hidden)]
pub mod app;
pub mod audit;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod common;
pub mod four;
#[doc(hidden)]
pub mod judging;
#[doc(hidden)]
pub mod reading;
#[doc(hidden)]
pub mod report;
mod three;

pub use common::{History, Mark, Outcome, Rng};
#[doc(hidden)]
pub use common::{Ruled, comment, crew, words};
#[doc(hidden)]
pub use three::training;
pub use three::{
    Board, Game, IllegalMove, Line, ParseBoardError, Position, PositionKey, ReplayError, Rules,
    Square, Squares, SquaresIter, Turn, bots, check, coach, every_position, notation, solver,
    tactics,
};

/// Runs the manual's Rust, and each program in examples/, as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
#[doc = concat!("```\n", include_str!("../examples/check_a_board.rs"), "```")]
#[doc = concat!("```\n", include_str!("../examples/play_a_game.rs"), "```")]
#[doc = concat!("```\n", include_str!("../examples/value_a_position.rs"), "```")]
#[doc = concat!("```\n", include_str!("../examples/write_a_bot.rs"), "```")]
struct Examples;
