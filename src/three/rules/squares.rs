use std::ops::Not;

use super::Square;
use crate::common::{Rng, move_set};

/// A set of squares. It iterates in order, and has the operators `|`, `&`, `-` and `!`.
//
// One bit for each square:
//
//     bit 0 | bit 1 | bit 2
//     bit 3 | bit 4 | bit 5
//     bit 6 | bit 7 | bit 8
//
// so in an octal literal each digit is a row, and the top row comes last.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(super) u16);

/// The members of every set, in order, and how many there are. Random play spends most of its
/// time counting and picking, and the baseline x86-64 has no instruction for either.
static MEMBERS: [([Square; 9], u8); Squares::SETS] = {
    let mut table = [(Square::ALL, 0); Squares::SETS];
    let mut set = 0;
    while set < Squares::SETS {
        let (members, count) = &mut table[set];
        let mut index = 0;
        while index < 9 {
            if set >> index & 1 == 1 {
                members[*count as usize] = Square::ALL[index];
                *count += 1;
            }
            index += 1;
        }
        set += 1;
    }
    table
};

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// All nine.
    pub const ALL: Self = Self(0o777);
    /// Squares 1, 3, 7 and 9.
    pub const CORNERS: Self = Self(0o505);
    /// Squares 2, 4, 6 and 8.
    pub const EDGES: Self = Self(0o252);

    /// How many different sets there are.
    pub(crate) const SETS: usize = 512;

    /// Below [`Self::SETS`], for looking things up by set.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::SETS
    }

    /// How many squares there are.
    #[inline]
    pub fn len(self) -> usize {
        MEMBERS[self.index()].1.into()
    }

    /// The square with the highest number.
    pub(crate) fn last(self) -> Option<Square> {
        self.get(self.len().checked_sub(1)?)
    }

    /// The square at this place in order, counting from 0.
    #[inline]
    pub(crate) fn get(self, place: usize) -> Option<Square> {
        let (members, count) = &MEMBERS[self.index()];
        members.get(place).copied().filter(|_| place < usize::from(*count))
    }

    /// Every set of these squares. Each comes before all the sets within it.
    #[inline]
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |last| Some(Self(last.0.checked_sub(1)? & self.0)))
    }

    /// The squares that share the highest score.
    #[inline]
    pub(crate) fn best_by<T: Ord>(self, mut score: impl FnMut(Square) -> T) -> Self {
        let (mut best, mut highest) = (Self::NONE, None);
        for square in self {
            let score = Some(score(square));
            if score > highest {
                (best, highest) = (square.into(), score);
            } else if score == highest {
                best = best | square;
            }
        }
        best
    }
}

impl Rng {
    /// One of these squares, unless there are none.
    #[inline]
    pub fn pick(&mut self, squares: Squares) -> Option<Square> {
        squares.get(self.below(squares.len() as u32) as usize)
    }
}

impl From<Option<Square>> for Squares {
    #[inline]
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::NONE, Self::from)
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

move_set!(Square, Squares, SquaresIter);
