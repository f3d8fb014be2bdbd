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

mod comment;
mod player;
mod steps;
mod traps;
mod voices;

#[doc(hidden)]
pub use comment::{Comment, CommentKind};
pub use player::Player;
pub use steps::Step;

use crate::{Game, IllegalMove, Mark, Position, Rng, Rules, Square};

/// Anything that can choose moves.
pub trait Bot {
    /// The square to play, or `None` if it has no move to offer.
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Square>;
}

impl<F: FnMut(Position, &mut Rng) -> Option<Square>> Bot for F {
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Square> {
        self(position, rng)
    }
}

/// A bot failed to make a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelError {
    /// It offered none, after this much of the game.
    #[error("{} offered no move on the board {}", .0.position().turn(), .0.position().board())]
    NoMove(Game),
    /// It broke a rule, after this much of the game.
    #[error("{} played illegally on the board {}: {}", .0.position().turn(), .0.position().board(), .1)]
    Illegal(Game, IllegalMove),
}

/// Plays one game to its end.
///
/// # Errors
///
/// If either bot fails to make a legal move.
pub fn duel(
    x: &mut dyn Bot,
    o: &mut dyn Bot,
    rules: Rules,
    first: Mark,
    rng: &mut Rng,
) -> Result<Game, DuelError> {
    let mut game = Game::new(rules, first);
    while let Some(mark) = game.position().next() {
        let choice = match mark {
            Mark::X => x.choose(game.position(), rng),
            Mark::O => o.choose(game.position(), rng),
        };
        let Some(square) = choice else { return Err(DuelError::NoMove(game)) };
        if let Err(cause) = game.play(square) {
            return Err(DuelError::Illegal(game, cause));
        }
    }
    Ok(game)
}
