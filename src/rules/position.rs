use super::{Board, Mark, Rules, Square, Squares};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made a line.
    Won(Mark),
    /// Play ran out with no line.
    Draw,
}

impl Outcome {
    /// The side that won, if either did.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark) => Some(mark),
            Self::Draw => None,
        }
    }
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    mover: Squares,
    waiter: Squares,
    /// Empty exactly when the game is over.
    moves: Squares,
    /// The marks on a Vanishing board are the last six moves. They are kept as the decimal
    /// number that spells them, oldest first, so 214635 and then a move on 7 give 146357.
    /// It stays 0 in Classic, where order does not matter.
    trail: u32,
    ply: u8,
    turn: Mark,
    rules: Rules,
}

impl Position {
    /// The place value of a full trail's oldest mark.
    pub(crate) const OLDEST: u32 = 100_000;

    /// The empty board, with `first` to move.
    #[inline]
    pub const fn new(rules: Rules, first: Mark) -> Self {
        let none = Squares::NONE;
        Self {
            mover: none,
            waiter: none,
            moves: Squares::ALL,
            trail: 0,
            ply: 0,
            turn: first,
            rules,
        }
    }

    /// The position after the side to move plays on this square.
    ///
    /// # Errors
    ///
    /// If the square is not among [`Self::moves`].
    #[inline]
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.moves.contains(square) {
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
        debug_assert!(self.moves.contains(square));
        let (mut played, mut trail) = (self.mover | square, self.trail);
        if self.rules == Rules::Vanishing {
            played = played - self.oldest_mark();
            trail = trail % Self::OLDEST * 10 + u32::from(square.number());
        }
        let ply = self.ply + 1;
        // Classic needs no limit: its squares run out.
        let over = played.has_line() || ply == Rules::Vanishing.ply_limit();
        let moves = if over { Squares::NONE } else { !(played | self.waiter) };
        Self {
            mover: self.waiter,
            waiter: played,
            moves,
            trail,
            ply,
            turn: !self.turn,
            rules: self.rules,
        }
    }

    /// The squares that can be played. There are none once the game is over.
    #[inline]
    pub const fn moves(self) -> Squares {
        self.moves
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        self.moves.is_empty()
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let outcome = if self.waiter.has_line() { Outcome::Won(!self.turn) } else { Outcome::Draw };
        self.is_over().then_some(outcome)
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

    /// How many marks have been placed.
    #[inline]
    pub const fn ply(self) -> u8 {
        self.ply
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The marks on the board.
    #[inline]
    pub const fn board(self) -> Board {
        match self.turn {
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
        let mut trail = self.trail;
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
        if mark == self.turn {
            self.mover - self.oldest_mark()
        } else {
            self.waiter - Square::new((self.trail / (Self::OLDEST / 10) % 10) as u8)
        }
    }

    #[inline]
    fn oldest_mark(self) -> Option<Square> {
        Square::new((self.trail / Self::OLDEST) as u8)
    }

    /// A number that tells the positions of one rule set apart, but for the ply count and for
    /// which of X and O is the mover.
    #[doc(hidden)]
    #[inline]
    pub fn key(self) -> usize {
        match self.rules {
            Rules::Classic => Board { x: self.mover, o: self.waiter }.index(),
            Rules::Vanishing => self.trail as usize,
        }
    }
}
