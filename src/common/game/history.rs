use std::fmt;

use super::{Playable, Ruled};
use crate::common::Mark;

/// A position together with the moves that led to it, under the rules `R`. It prints as those
/// moves: `12597`. Each game names its own, as [`Game`](crate::Game) does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History<R: Playable> {
    first: Mark,
    moves: Vec<R::Move>,
    position: R::Position,
}

impl<R: Playable> History<R> {
    /// `start` must be the empty board, with `first` to move.
    pub(crate) const fn starting(start: R::Position, first: Mark) -> Self {
        Self { first, moves: Vec::new(), position: start }
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If it is illegal. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, choice: R::Move) -> Result<(), R::Illegal> {
        self.position = R::play(self.position, choice)?;
        self.moves.push(choice);
        Ok(())
    }

    /// The game as it stood after this many plies, or all of it if it is shorter.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let moves: Vec<R::Move> = self.moves.iter().copied().take(plies).collect();
        let start = R::of(self.position).start(self.first);
        let position = moves.iter().fold(start, |at, &choice| R::play(at, choice).unwrap_or(at));
        Self { first: self.first, moves, position }
    }

    /// The position now.
    pub const fn position(&self) -> R::Position {
        self.position
    }

    /// The side that started.
    pub const fn first(&self) -> Mark {
        self.first
    }

    /// The moves played, in order.
    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }
}

impl<R: Playable<Game = Self>> Ruled for History<R> {
    type Rules = R;
    type Position = R::Position;
    type Move = R::Move;
    type Board = R::Board;
    type Illegal = R::Illegal;

    fn new(rules: R, first: Mark) -> Self {
        Self::starting(rules.start(first), first)
    }

    fn first(&self) -> Mark {
        self.first
    }

    fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    fn position(&self) -> R::Position {
        self.position
    }

    fn play(&mut self, choice: R::Move) -> Result<(), R::Illegal> {
        Self::play(self, choice)
    }

    fn up_to(&self, plies: usize) -> Self {
        Self::up_to(self, plies)
    }
}

impl<R: Playable> fmt::Display for History<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|choice| write!(f, "{choice}"))
    }
}
