use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

/// One of the two sides. `!mark` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mark {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Mark {
    /// Both marks, X first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// `"X"` or `"O"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }

    /// The mark of this name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.name().eq_ignore_ascii_case(name))
    }
}

impl Not for Mark {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
