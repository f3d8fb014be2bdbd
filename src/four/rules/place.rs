use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    bits::{self, ACROSS, FALLING, RISING, UP},
    column::{Column, Columns},
};

/// One of the 42 places that a disc can rest in. It prints as `column 4, row 1`, and
/// serializes as `{"column":4,"row":1}`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Coordinates", try_from = "Coordinates")]
pub struct Place(u8);

#[derive(Serialize, Deserialize)]
struct Coordinates {
    column: Column,
    row: u8,
}

impl From<Place> for Coordinates {
    fn from(place: Place) -> Self {
        Self { column: place.column(), row: place.row() }
    }
}

impl TryFrom<Coordinates> for Place {
    type Error = &'static str;

    fn try_from(Coordinates { column, row }: Coordinates) -> Result<Self, Self::Error> {
        Self::at(column, row).ok_or("no such row")
    }
}

impl Place {
    /// The place in this column and row, if the row is from 1, at the bottom, to 6.
    pub const fn at(column: Column, row: u8) -> Option<Self> {
        match row {
            1..=6 => Some(Self(column.0 * 8 + row - 1)),
            _ => None,
        }
    }

    /// Every place, by rows from the top left, as a board is written.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..6).rev().flat_map(|height| Column::ALL.map(|column| Self(column.0 * 8 + height)))
    }

    /// The column that it is in.
    pub const fn column(self) -> Column {
        Column(self.0 / 8)
    }

    /// From 1 at the bottom to 6.
    pub const fn row(self) -> u8 {
        self.0 % 8 + 1
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column(), self.row())
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Place({self})")
    }
}

/// A set of places.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Places(pub(crate) u64);

impl Places {
    /// Whether this place is one of them.
    pub const fn contains(self, place: Place) -> bool {
        self.0 & place.bit() != 0
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, by columns from the left, and upwards within a column.
    pub fn iter(self) -> impl Iterator<Item = Place> {
        bits::ones(self.0).map(|bit| Place(bit as u8))
    }

    /// The columns that they are in.
    #[inline]
    pub fn columns(self) -> Columns {
        self.iter().map(Place::column).collect()
    }

    /// Whether any four of them are in a row.
    #[inline]
    pub fn has_line(self) -> bool {
        bits::all_line_starts(self.0) != 0
    }

    /// Every four of them that are in a row. Five in a row are two lines.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        [ACROSS, UP, RISING, FALLING].into_iter().flat_map(move |step| {
            let starts = Self(bits::line_starts(self.0, step));
            starts.iter().map(move |start| Line { start, step: step as u8 })
        })
    }
}

impl FromIterator<Place> for Places {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |set, place| set | place.bit()))
    }
}

impl fmt::Debug for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Four places in a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Place,
    step: u8,
}

impl Line {
    /// Its places from the left, or from the bottom if it is upright.
    pub fn places(self) -> [Place; 4] {
        [0, 1, 2, 3].map(|steps| Place(self.start.0 + steps * self.step))
    }

    /// `across`, `upwards` or `on a diagonal`.
    pub(crate) fn direction(self) -> &'static str {
        match self.step.into() {
            ACROSS => "across",
            UP => "upwards",
            _ => "on a diagonal",
        }
    }
}
