//! The computer players, and matches between any two bots.
//!
//! ```
//! use noughts::{Mark, Position, Rng, Rules, Square, bots::{self, Player}};
//!
//! // Any function from a position to a square is a bot.
//! let mut lowest = |position: Position, _: &mut Rng| position.moves().first();
//! let game = bots::duel(&mut lowest, &mut Player::Queen, Rules::Classic, Mark::X, &mut Rng::new(1))?;
//! assert_eq!(game.position().outcome().and_then(|outcome| outcome.winner()), Some(Mark::O));
//! # Ok::<(), bots::DuelError>(())
//! ```

mod bot;
mod player;
mod steps;
mod traps;
mod voices;

pub use bot::{Bot, DuelError, duel};
pub use player::Player;
pub use steps::Step;
