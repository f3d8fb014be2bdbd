use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{Line, Square, Squares};
use crate::common::Mark;

/// Any way to fill the nine squares, whether or not a game could reach it.
///
/// It prints, parses and serializes as nine of `X`, `O` and `.`. For boards as people write
/// them, see [`notation`](crate::notation).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) x: Squares,
    pub(super) o: Squares,
}

/// Each set's bits, read as a number in base 3.
static TERNARY: [u16; Squares::SETS] = {
    let mut table = [0; Squares::SETS];
    let mut set = 1;
    while set < Squares::SETS {
        table[set] = table[set / 2] * 3 + set as u16 % 2;
        set += 1;
    }
    table
};

impl Board {
    /// The board with no marks.
    pub const EMPTY: Self = Self { x: Squares::NONE, o: Squares::NONE };

    /// How many different boards there are.
    #[doc(hidden)]
    pub const COUNT: usize = 19_683;

    /// The board with these squares for X and for O. They must not overlap.
    #[inline]
    pub(crate) const fn new(x: Squares, o: Squares) -> Self {
        Self { x, o }
    }

    /// All 19,683 boards.
    pub fn all() -> impl Iterator<Item = Self> {
        const CONTENTS: [Option<Mark>; 3] = [None, Some(Mark::X), Some(Mark::O)];
        (0..Self::COUNT).map(|mut digits| {
            Square::ALL.into_iter().fold(Self::EMPTY, |board, square| {
                let content = CONTENTS[digits % 3];
                digits /= 3;
                board.with(square, content)
            })
        })
    }

    /// Its place in [`Self::all`], for looking things up by board.
    #[doc(hidden)]
    #[inline]
    pub fn index(self) -> usize {
        usize::from(TERNARY[self.x.index()] + 2 * TERNARY[self.o.index()])
    }

    /// What is on a square.
    pub fn get(self, square: Square) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.squares(mark).contains(square))
    }

    /// This board with one square set or cleared.
    #[must_use]
    pub fn with(self, square: Square, content: Option<Mark>) -> Self {
        let (x, o) = (self.x - square, self.o - square);
        match content {
            None => Self { x, o },
            Some(Mark::X) => Self { x: x | square, o },
            Some(Mark::O) => Self { x, o: o | square },
        }
    }

    /// The squares that hold this mark.
    #[inline]
    pub const fn squares(self, mark: Mark) -> Squares {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The squares that hold nothing.
    #[inline]
    pub fn empty_squares(self) -> Squares {
        !(self.x | self.o)
    }

    /// Every line on the board, X's first.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.x.lines().chain(self.o.lines())
    }

    /// The squares on which two boards differ.
    #[doc(hidden)]
    pub fn differences(self, other: Self) -> Squares {
        Squares((self.x.0 ^ other.x.0) | (self.o.0 ^ other.o.0))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::ALL
            .into_iter()
            .try_for_each(|square| f.write_str(self.get(square).map_or(".", Mark::name)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The text was not nine of `X`, `O` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is nine of X, O and ., such as XO..X...O")]
#[non_exhaustive]
pub struct ParseBoardError;

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        if text.len() != Square::ALL.len() {
            return Err(ParseBoardError);
        }
        text.bytes().zip(Square::ALL).try_fold(
            Self::EMPTY,
            |board, (symbol, square)| match symbol {
                b'X' | b'x' => Ok(board.with(square, Some(Mark::X))),
                b'O' | b'o' => Ok(board.with(square, Some(Mark::O))),
                b'.' => Ok(board),
                _ => Err(ParseBoardError),
            },
        )
    }
}
