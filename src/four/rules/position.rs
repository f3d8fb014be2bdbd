use std::fmt;

use super::{
    bits,
    board::Board,
    column::{Column, Columns},
    place::{Place, Places},
};
use crate::common::{Mark, Outcome};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The column holds six discs.
    #[error("column {0} is full")]
    Full(Column),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A moment in a game: all that decides what can happen next. It comes only from legal play.
///
/// ```
/// use noughts::{Mark, four::{Column, Position}};
///
/// let position = Position::new(Mark::X).play(Column::CENTRE)?;
/// assert!(position.board().to_string().ends_with("...X..."));
/// assert_eq!(position.next(), Some(Mark::O));
/// # Ok::<(), noughts::four::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the side to move.
    pub(crate) mover: u64,
    pub(crate) occupied: u64,
    turn: Mark,
}

impl Position {
    /// The empty board, with `first` to move.
    #[inline]
    pub const fn new(first: Mark) -> Self {
        Self { mover: 0, occupied: 0, turn: first }
    }

    /// The position after the side to move drops a disc in this column.
    ///
    /// # Errors
    ///
    /// If the column is not among [`Self::moves`].
    #[inline]
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.landing(column).is_none() {
            Err(IllegalMove::Full(column))
        } else {
            Ok(self.after(column))
        }
    }

    /// [`Self::play`], for a column taken from [`Self::moves`].
    #[inline]
    pub(crate) fn after(self, column: Column) -> Self {
        let disc = bits::playable(self.occupied) & column.bits();
        Self { mover: self.waiter(), occupied: self.occupied | disc, turn: !self.turn }
    }

    /// As if the side to move could pass, to see what the other side has coming.
    pub(crate) fn passed(self) -> Self {
        Self { mover: self.waiter(), turn: !self.turn, ..self }
    }

    /// The columns that can be played. There are none once the game is over.
    #[inline]
    pub fn moves(self) -> Columns {
        if self.is_over() { Columns::NONE } else { Places(bits::playable(self.occupied)).columns() }
    }

    /// Where a disc dropped in this column would come to rest, unless it is full.
    #[inline]
    pub fn landing(self, column: Column) -> Option<Place> {
        Places(bits::playable(self.occupied) & column.bits()).iter().next()
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if Places(self.waiter()).has_line() {
            Some(Outcome::Won(!self.turn))
        } else {
            (self.occupied == bits::BOARD).then_some(Outcome::Draw)
        }
    }

    /// The side to move, unless the game is over.
    #[inline]
    pub fn next(self) -> Option<Mark> {
        (!self.is_over()).then_some(self.turn)
    }

    /// The side to move, or that would be if the game were not over.
    #[inline]
    pub const fn turn(self) -> Mark {
        self.turn
    }

    /// How many discs have been dropped.
    #[inline]
    pub const fn ply(self) -> u8 {
        self.occupied.count_ones() as u8
    }

    /// The discs on the board.
    #[inline]
    pub const fn board(self) -> Board {
        match self.turn {
            Mark::X => Board { x: self.mover, o: self.waiter() },
            Mark::O => Board { x: self.waiter(), o: self.mover },
        }
    }

    /// The same position with left and right exchanged.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { mover: bits::mirror(self.mover), occupied: bits::mirror(self.occupied), ..self }
    }

    #[inline]
    const fn waiter(self) -> u64 {
        self.mover ^ self.occupied
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("board", &self.board()).field("turn", &self.turn).finish()
    }
}
