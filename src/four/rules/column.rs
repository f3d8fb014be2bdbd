use serde::{Deserialize, Deserializer, de};

use super::bits;
use crate::common::{Rng, move_set};

/// One of the seven columns, numbered 1 to 7 from the left: a move.
///
/// It prints and serializes as that number.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Column(pub(super) u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// Column 4.
    pub const CENTRE: Self = Self(3);

    /// The column with this number, if it is from 1 to 7.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// From 1 to 7.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// From 0 to 6, for looking things up by column.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        bits::column(self.index())
    }
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such column"))
    }
}

/// A set of columns, with `&`, `|` and `-`. It iterates and serializes from the left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Columns(u8);

impl Columns {
    /// No column.
    pub const NONE: Self = Self(0);

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The nearest to the centre, and the left one of two that are as near.
    pub fn most_central(self) -> Option<Column> {
        self.centre_first().next()
    }

    /// One of them, each as likely as another, unless there are none.
    pub fn pick(self, rng: &mut Rng) -> Option<Column> {
        self.into_iter().nth(rng.below(self.0.count_ones()) as usize)
    }

    pub(crate) fn centre_first(self) -> impl Iterator<Item = Column> {
        [3, 2, 4, 1, 5, 0, 6].into_iter().map(Column).filter(move |&column| self.contains(column))
    }
}

move_set!(Column, Columns, ColumnsIter);
