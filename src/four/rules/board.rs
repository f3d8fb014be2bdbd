use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::place::{Line, Place, Places};
use crate::common::Mark;

/// Any filling of the 42 places, whether or not a game could reach it.
///
/// It prints, parses and serializes as 42 of `X`, `O` and `.`, by rows from the top. A `/` may
/// part the rows, and `{:#}` prints one there.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) x: u64,
    pub(super) o: u64,
}

impl Board {
    /// The board with no discs.
    pub const EMPTY: Self = Self { x: 0, o: 0 };

    /// What is in a place.
    pub fn get(self, place: Place) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.places(mark).contains(place))
    }

    /// This board with one place set or cleared. Nothing falls.
    #[must_use]
    pub const fn with(self, place: Place, content: Option<Mark>) -> Self {
        let (x, o) = (self.x & !place.bit(), self.o & !place.bit());
        match content {
            None => Self { x, o },
            Some(Mark::X) => Self { x: x | place.bit(), o },
            Some(Mark::O) => Self { x, o: o | place.bit() },
        }
    }

    /// The places that hold this side's discs.
    pub const fn places(self, mark: Mark) -> Places {
        match mark {
            Mark::X => Places(self.x),
            Mark::O => Places(self.o),
        }
    }

    /// The places that hold a disc.
    pub const fn occupied(self) -> Places {
        Places(self.x | self.o)
    }

    /// Every line on the board, X's first.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        Mark::ALL.into_iter().flat_map(move |mark| self.places(mark).lines())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Place::all().enumerate().try_for_each(|(written, place)| {
            if f.alternate() && written > 0 && written % 7 == 0 {
                f.write_str("/")?;
            }
            f.write_str(self.get(place).map_or(".", Mark::name))
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self:#})")
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The text was not 42 of `X`, `O` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 42 of X, O and ., in six rows of seven from the top; / may part the rows")]
#[non_exhaustive]
pub struct ParseBoardError;

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let symbols = || text.bytes().filter(|&symbol| symbol != b'/');
        if symbols().count() != 42 || text.split('/').any(|rows| rows.len() % 7 != 0) {
            return Err(ParseBoardError);
        }
        symbols().zip(Place::all()).try_fold(Self::EMPTY, |board, (symbol, place)| match symbol {
            b'X' | b'x' => Ok(board.with(place, Some(Mark::X))),
            b'O' | b'o' => Ok(board.with(place, Some(Mark::O))),
            b'.' => Ok(board),
            _ => Err(ParseBoardError),
        })
    }
}
