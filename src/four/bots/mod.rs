//! The computer players, and matches between any two bots.
//!
//! ```
//! use noughts::{Mark, Rng, four::{Position, bots::{self, Player}, solver::Solver}};
//!
//! // Any function from a position to a column is a bot.
//! let mut leftmost = |position: Position, _: &mut Rng| position.moves().first();
//! let mut rook = Player::Rook.with(Solver::new());
//! let game = bots::duel(&mut leftmost, &mut rook, Mark::X, &mut Rng::new(1))?;
//! assert_eq!(game.position().outcome().and_then(|outcome| outcome.winner()), Some(Mark::O));
//! # Ok::<(), bots::DuelError>(())
//! ```

mod duel;
mod ladder;
mod lookahead;
mod player;
mod voices;

pub use duel::{Bot, DuelError, duel};
pub use player::Player;

pub use crate::common::Level;
