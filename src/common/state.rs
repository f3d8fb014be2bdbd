use std::{
    error::Error,
    fmt::{Debug, Display},
};

use super::{Mark, Outcome};

/// A game so far, under any rules. Series, matches and the bot protocol are written over it.
///
/// It prints as its moves.
pub trait State: Clone + Debug + Display + Eq {
    /// A square or a column.
    type Move: Copy + Display;
    /// The marks alone, without the order they came in.
    type Board: Copy + Debug + Display + Eq;
    /// Why a move is refused.
    type Illegal: Error;

    /// The side that started.
    fn first(&self) -> Mark;

    /// The moves played, in order.
    fn moves(&self) -> &[Self::Move];

    /// The board as it stands.
    fn board(&self) -> Self::Board;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Plays for the side to move. A refused move changes nothing.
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

    /// Whether the game has ended.
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The side that won, if one has.
    fn winner(&self) -> Option<Mark> {
        self.outcome()?.winner()
    }
}
