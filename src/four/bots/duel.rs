use crate::{
    common::{Mark, Rng},
    four::rules::{Column, Game, IllegalMove, Position},
};

/// Anything that can choose moves.
pub trait Bot {
    /// The column to play, or `None` if it has no move to offer.
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Column>;
}

impl<F: FnMut(Position, &mut Rng) -> Option<Column>> Bot for F {
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Column> {
        self(position, rng)
    }
}

/// A bot failed to make a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DuelError {
    /// It offered none, after this much of the game.
    #[error("{} offered no move on the board {:#}", .0.position().turn(), .0.position().board())]
    NoMove(Game),
    /// It broke a rule, after this much of the game.
    #[error("{} played illegally on the board {:#}: {}", .0.position().turn(), .0.position().board(), .1)]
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
    first: Mark,
    rng: &mut Rng,
) -> Result<Game, DuelError> {
    let mut game = Game::new(first);
    while let Some(mark) = game.position().next() {
        let choice = match mark {
            Mark::X => x.choose(game.position(), rng),
            Mark::O => o.choose(game.position(), rng),
        };
        let Some(column) = choice else { return Err(DuelError::NoMove(game)) };
        if let Err(cause) = game.play(column) {
            return Err(DuelError::Illegal(game, cause));
        }
    }
    Ok(game)
}
