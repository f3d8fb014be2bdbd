use super::{IllegalMove, Position, Rules, Square};
use crate::common::{History, Mark, Ruled, Solved};

/// A position together with the moves that led to it. It prints as those moves: `12597`.
pub type Game = History<Rules>;

/// One move of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which it was played.
    pub before: Position,
    /// Where the mark went.
    pub square: Square,
    /// The position that it made.
    pub after: Position,
}

/// A list of moves breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {ply} ({mark} on {square}) is illegal: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side whose turn it was.
    pub mark: Mark,
    /// Where it tried to play.
    pub square: Square,
    /// The rule that it breaks.
    pub cause: IllegalMove,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(rules: Rules, first: Mark) -> Self {
        Self::starting(Position::new(rules, first), first)
    }

    /// The game that these moves make.
    ///
    /// # Errors
    ///
    /// At the first illegal move.
    pub fn replay(rules: Rules, first: Mark, moves: &[Square]) -> Result<Self, ReplayError> {
        let mut game = Self::new(rules, first);
        for &square in moves {
            let (ply, mark) = (game.position().ply() + 1, game.position().turn());
            game.play(square).map_err(|cause| ReplayError { ply, mark, square, cause })?;
        }
        Ok(game)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// Each move, with the positions on either side of it.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.transitions().map(|(before, square, after)| Turn { before, square, after })
    }
}

/// One shortest game to each position that X can start, shortest first.
///
/// A Vanishing position is its marks in age order and the side to move, whatever the ply count.
pub fn every_position(rules: Rules) -> Vec<Game> {
    rules.every_position()
}
