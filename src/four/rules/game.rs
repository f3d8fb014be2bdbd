use super::{
    column::Column,
    name::FourInARow,
    position::{IllegalMove, Position},
};
use crate::common::{History, Mark, Ruled};

/// A position together with the moves that led to it. It prints as those moves: `4453`.
pub type Game = History<FourInARow>;

/// One move of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which it was played.
    pub before: Position,
    /// Where the disc went.
    pub column: Column,
    /// The position that it made.
    pub after: Position,
}

/// A list of moves breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {ply} ({mark} in column {column}) is illegal: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side whose turn it was.
    pub mark: Mark,
    /// Where it tried to play.
    pub column: Column,
    /// The rule that it breaks.
    pub cause: IllegalMove,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(first: Mark) -> Self {
        Self::starting(Position::new(first), first)
    }

    /// The game that these moves make.
    ///
    /// # Errors
    ///
    /// At the first illegal move.
    pub fn replay(first: Mark, moves: &[Column]) -> Result<Self, ReplayError> {
        let mut game = Self::new(first);
        for &column in moves {
            let (ply, mark) = (game.position().ply() + 1, game.position().turn());
            game.play(column).map_err(|cause| ReplayError { ply, mark, column, cause })?;
        }
        Ok(game)
    }

    /// Each move, with the positions on either side of it.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.transitions().map(|(before, column, after)| Turn { before, column, after })
    }
}
