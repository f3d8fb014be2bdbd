use std::fmt;

use super::{
    board::Board,
    column::Column,
    position::{IllegalMove, Position},
};
use crate::common::{Mark, Outcome, State};

/// A position together with the moves that led to it. It prints as those moves: `4453`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    first: Mark,
    moves: Vec<Column>,
    position: Position,
}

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
        Self { first, moves: Vec::new(), position: Position::new(first) }
    }

    /// The game that these moves make.
    ///
    /// # Errors
    ///
    /// At the first illegal move.
    pub fn replay(first: Mark, moves: &[Column]) -> Result<Self, ReplayError> {
        let mut game = Self::new(first);
        for &column in moves {
            let (ply, mark) = (game.position.ply() + 1, game.position.turn());
            game.play(column).map_err(|cause| ReplayError { ply, mark, column, cause })?;
        }
        Ok(game)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// The game as it stood after this many plies, or all of it if it is shorter.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let moves: Vec<Column> = self.moves.iter().copied().take(plies).collect();
        let position = moves.iter().copied().fold(self.start(), Position::after);
        Self { first: self.first, moves, position }
    }

    /// The position now.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The side that started.
    pub const fn first(&self) -> Mark {
        self.first
    }

    /// The columns played, in order.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// Each move, with the positions on either side of it.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(self.start(), |position, &column| {
            let before = std::mem::replace(position, position.after(column));
            Some(Turn { before, column, after: *position })
        })
    }

    fn start(&self) -> Position {
        Position::new(self.first)
    }
}

impl State for Game {
    type Move = Column;
    type Board = Board;
    type Illegal = IllegalMove;

    fn first(&self) -> Mark {
        self.first
    }

    fn moves(&self) -> &[Column] {
        &self.moves
    }

    fn board(&self) -> Board {
        self.position.board()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn play(&mut self, choice: Column) -> Result<(), IllegalMove> {
        Self::play(self, choice)
    }

    fn up_to(&self, plies: usize) -> Self {
        Self::up_to(self, plies)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|column| write!(f, "{column}"))
    }
}
