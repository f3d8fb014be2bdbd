use std::fmt;

use super::{
    Board, Rules, Square, Squares,
    progress::{OLDEST, Progress},
};
use crate::common::{Mark, Outcome};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a mark.
    #[error("square {0} is taken")]
    Taken(Square),
    /// The square holds the mover's oldest mark, which goes only after the move.
    #[error("square {0} is still taken, as its mark vanishes only after this move")]
    NotYetVanished(Square),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A moment in a game: all that decides what can happen next. It comes only from legal play.
///
/// ```
/// use noughts::{Mark, Position, Rules, Square};
///
/// let position = Position::new(Rules::Classic, Mark::X).play(Square::CENTRE)?;
/// assert_eq!(position.board().to_string(), "....X....");
/// assert_eq!(position.next(), Some(Mark::O));
/// # Ok::<(), noughts::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    mover: Squares,
    waiter: Squares,
    progress: Progress,
}

/// The rules, the side to move and the marks, in Vanishing with their ages: see
/// [`Position::identity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PositionKey {
    rules: Rules,
    turn: Mark,
    marks: u32,
}

impl Position {
    /// The empty board, with `first` to move.
    #[inline]
    pub const fn new(rules: Rules, first: Mark) -> Self {
        Self { mover: Squares::NONE, waiter: Squares::NONE, progress: Progress::new(rules, first) }
    }

    /// The position after the side to move plays on this square.
    ///
    /// # Errors
    ///
    /// If the square is not among [`Self::moves`].
    #[inline]
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.moves().contains(square) {
            Ok(self.after(square))
        } else if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.vanishing() == Some(square) {
            Err(IllegalMove::NotYetVanished(square))
        } else {
            Err(IllegalMove::Taken(square))
        }
    }

    /// [`Self::play`], for a square taken from [`Self::moves`].
    #[inline]
    pub(crate) fn after(self, square: Square) -> Self {
        debug_assert!(self.moves().contains(square));
        let played = match self.rules() {
            Rules::Classic => self.mover | square,
            Rules::Vanishing => (self.mover | square) - self.oldest_mark(),
        };
        Self { mover: self.waiter, waiter: played, progress: self.progress.after(square) }
    }

    /// The squares that can be played. There are none once the game is over.
    #[inline]
    pub const fn moves(self) -> Squares {
        // Classic needs no limit: its squares run out.
        if self.waiter.has_line() || self.ply() == Rules::Vanishing.ply_limit() {
            return Squares::NONE;
        }
        Squares(Squares::ALL.0 ^ self.mover.0 ^ self.waiter.0)
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        self.moves().is_empty()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let outcome =
            if self.waiter.has_line() { Outcome::Won(!self.turn()) } else { Outcome::Draw };
        self.is_over().then_some(outcome)
    }

    /// The side to move, unless the game is over.
    #[inline]
    pub fn next(self) -> Option<Mark> {
        (!self.is_over()).then_some(self.turn())
    }

    /// The side to move, or that would be if the game were not over.
    #[inline]
    pub const fn turn(self) -> Mark {
        self.progress.turn()
    }

    /// How many marks have been placed.
    #[inline]
    pub const fn ply(self) -> u8 {
        self.progress.ply()
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(self) -> Rules {
        self.progress.rules()
    }

    /// The marks on the board.
    #[inline]
    pub const fn board(self) -> Board {
        match self.turn() {
            Mark::X => Board { x: self.mover, o: self.waiter },
            Mark::O => Board { x: self.waiter, o: self.mover },
        }
    }

    /// The mark that the next move will remove, if any.
    #[inline]
    pub fn vanishing(self) -> Option<Square> {
        self.oldest_mark().filter(|_| !self.is_over())
    }

    /// In Vanishing, which of its owner's coming moves will remove the mark on this square:
    /// 1 for the next, up to 3 for the newest mark.
    pub fn life(self, square: Square) -> Option<u8> {
        let mut trail = self.progress.trail();
        for life in [3, 3, 2, 2, 1, 1] {
            if trail % 10 == u32::from(square.number()) {
                return Some(life);
            }
            trail /= 10;
        }
        None
    }

    /// The marks of one side that will still stand after that side's next move.
    #[inline]
    pub(crate) fn lasting(self, mark: Mark) -> Squares {
        if mark == self.turn() {
            self.mover - self.oldest_mark()
        } else {
            self.waiter - Square::new((self.progress.trail() / (OLDEST / 10) % 10) as u8)
        }
    }

    #[inline]
    fn oldest_mark(self) -> Option<Square> {
        Square::new((self.progress.trail() / OLDEST) as u8)
    }

    /// What to key a table by. Unlike the position itself, it leaves out the ply count, so a
    /// Vanishing position that comes round again has the same key.
    pub fn identity(self) -> PositionKey {
        PositionKey { rules: self.rules(), turn: self.turn(), marks: self.key() as u32 }
    }

    /// A number that tells the positions of one rule set apart, but for the ply count and for
    /// which of X and O is the mover.
    #[doc(hidden)]
    #[inline]
    pub fn key(self) -> usize {
        match self.rules() {
            Rules::Classic => Board::new(self.mover, self.waiter).index(),
            Rules::Vanishing => self.progress.trail() as usize,
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("rules", &self.rules())
            .field("board", &self.board())
            .field("turn", &self.turn())
            .field("ply", &self.ply())
            .field("trail", &self.progress.trail())
            .finish()
    }
}
