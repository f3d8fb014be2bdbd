use std::{
    error::Error,
    fmt::{Debug, Display},
};

use super::{Mark, Outcome};

/// A game so far, under any rules. Series, matches and the bot protocol are written over it.
///
/// It prints as its moves.
pub trait State: Clone + Debug + Display + Eq {
    type Move: Copy + Display;
    type Board: Copy + Debug + Display + Eq;
    type Illegal: Error;

    /// The side that started.
    fn first(&self) -> Mark;

    /// The moves played, in order.
    fn moves(&self) -> &[Self::Move];

    fn board(&self) -> Self::Board;

    fn outcome(&self) -> Option<Outcome>;

    fn play(&mut self, choice: Self::Move) -> Result<(), Self::Illegal>;

    /// The game as it stood after this many plies.
    fn up_to(&self, plies: usize) -> Self;

    /// Whose turn it is after this many plies.
    fn turn_after(&self, plies: usize) -> Mark {
        if plies.is_multiple_of(2) { self.first() } else { !self.first() }
    }

    /// The side to move, or that would be if the game were not over.
    fn turn(&self) -> Mark {
        self.turn_after(self.moves().len())
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn winner(&self) -> Option<Mark> {
        self.outcome()?.winner()
    }
}
