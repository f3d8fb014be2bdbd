/// One of the nine squares, numbered 1 to 9 by rows from the top left.
///
/// It prints and serializes as that number.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(super) u8);

impl Square {
    /// Every square, in order.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// Square 5.
    pub const CENTRE: Self = Self(4);

    /// The square with this number, if it is from 1 to 9.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// The square at this row and column, if both are from 1 to 3.
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=3, 1..=3) => Some(Self((row - 1) * 3 + column - 1)),
            _ => None,
        }
    }

    /// From 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// From 0 to 8, for looking things up by square.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 at the top to 3.
    pub const fn row(self) -> u8 {
        self.0 / 3 + 1
    }

    /// From 1 at the left to 3.
    pub const fn column(self) -> u8 {
        self.0 % 3 + 1
    }

    /// The square across the centre from this one.
    pub(crate) const fn opposite(self) -> Self {
        Self(8 - self.0)
    }

    /// Its name by row and column, such as `R1C3`.
    #[doc(hidden)]
    pub fn coordinates(self) -> String {
        format!("R{}C{}", self.row(), self.column())
    }

    /// Where it is, such as `top right`.
    #[doc(hidden)]
    pub const fn place(self) -> &'static str {
        const PLACES: [&str; 9] = [
            "top left",
            "top",
            "top right",
            "left",
            "centre",
            "right",
            "bottom left",
            "bottom",
            "bottom right",
        ];
        PLACES[self.index()]
    }
}
