use std::{
    fmt,
    ops::{BitAnd, BitOr, Sub},
};

use serde::{Serialize, Serializer};

use super::bits;
use crate::common::Rng;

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

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Column({self})")
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// A set of columns, with `&`, `|` and `-`. It iterates and serializes from the left.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Columns(u8);

impl Columns {
    /// No column.
    pub const NONE: Self = Self(0);

    /// Whether this column is one of them.
    #[inline]
    pub const fn contains(self, column: Column) -> bool {
        self.0 >> column.0 & 1 == 1
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The leftmost.
    pub fn first(self) -> Option<Column> {
        self.into_iter().next()
    }

    /// The nearest to the centre, and the left one of two that are as near.
    pub fn most_central(self) -> Option<Column> {
        self.centre_first().next()
    }

    /// One of them, each as likely as another, unless there are none.
    pub fn pick(self, rng: &mut Rng) -> Option<Column> {
        self.into_iter().nth(rng.below(self.0.count_ones()) as usize)
    }

    /// Those that pass a test.
    #[must_use]
    pub fn filter(self, mut test: impl FnMut(Column) -> bool) -> Self {
        self.into_iter().filter(|&column| test(column)).collect()
    }

    /// These, or the others if these are none.
    #[must_use]
    pub const fn or(self, others: Self) -> Self {
        if self.is_empty() { others } else { self }
    }

    pub(crate) fn centre_first(self) -> impl Iterator<Item = Column> {
        [3, 2, 4, 1, 5, 0, 6].into_iter().map(Column).filter(move |&column| self.contains(column))
    }
}

impl From<Column> for Columns {
    fn from(column: Column) -> Self {
        Self(1 << column.0)
    }
}

impl FromIterator<Column> for Columns {
    fn from_iter<I: IntoIterator<Item = Column>>(columns: I) -> Self {
        columns.into_iter().fold(Self::NONE, |set, column| set | column)
    }
}

impl<T: Into<Self>> BitAnd<T> for Columns {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> BitOr<T> for Columns {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Columns {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// The columns of a set, from the left.
#[derive(Clone, Debug)]
pub struct ColumnsIter(Columns);

impl Iterator for ColumnsIter {
    type Item = Column;

    #[inline]
    fn next(&mut self) -> Option<Column> {
        let column = Column(bits::ones(self.0.0.into()).next()? as u8);
        self.0 = self.0 - column;
        Some(column)
    }
}

impl IntoIterator for Columns {
    type Item = Column;
    type IntoIter = ColumnsIter;

    fn into_iter(self) -> ColumnsIter {
        ColumnsIter(self)
    }
}

impl fmt::Debug for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.into_iter().map(Column::number)).finish()
    }
}

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
