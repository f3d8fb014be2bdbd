use std::{
    fmt,
    ops::{BitAnd, BitOr, Not, Sub},
};

use serde::{Serialize, Serializer};

use super::Square;
use crate::common::Rng;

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

    /// Whether the square is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// How many squares there are.
    #[inline]
    pub fn len(self) -> usize {
        MEMBERS[self.index()].1.into()
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square with the lowest number.
    #[inline]
    pub fn first(self) -> Option<Square> {
        self.into_iter().next()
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

    /// The squares that pass a test.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Self {
        self.into_iter().filter(|&square| keep(square)).collect()
    }

    /// This set, or the other if this one is empty.
    pub(crate) fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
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

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl From<Option<Square>> for Squares {
    #[inline]
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::NONE, Self::from)
    }
}

impl<T: Into<Self>> BitOr<T> for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl FromIterator<Square> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// The squares of a set, in order.
#[derive(Clone, Debug)]
pub struct SquaresIter(u16);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        (self.0 != 0).then(|| {
            let square = Square(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            square
        })
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        SquaresIter(self.0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.into_iter().map(Square::number)).finish()
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
