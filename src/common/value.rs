use std::{cmp::Ordering, fmt, ops::Not};

use serde::Serialize;

use super::Mark;

/// The result that best play gives one side, from worst to best. `!prospect` is the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prospect {
    /// The opponent can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can force a win.
    Win,
}

impl Prospect {
    /// The side that can force a win, if this is what `mark` can force.
    pub(crate) fn leader(self, mark: Mark) -> Option<Mark> {
        match self {
            Self::Win => Some(mark),
            Self::Draw => None,
            Self::Loss => Some(!mark),
        }
    }
}

impl Not for Prospect {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A result with its distance, when the winner hurries and the loser delays.
///
/// Better values are greater: a quick win beats a slow one, and a slow loss a quick one.
/// It prints in the winner's moves, as people count: `Win(3)` is `win in 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Lost after this many plies.
    Loss(u8),
    /// Drawn.
    Draw,
    /// Won after this many plies.
    Win(u8),
}

impl Value {
    /// The result, without its distance.
    #[inline]
    pub const fn prospect(self) -> Prospect {
        match self {
            Self::Loss(_) => Prospect::Loss,
            Self::Draw => Prospect::Draw,
            Self::Win(_) => Prospect::Win,
        }
    }

    /// The plies to the end of best play, unless it is a draw.
    #[inline]
    pub const fn plies(self) -> Option<u8> {
        match self {
            Self::Loss(plies) | Self::Win(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// How many of those plies are the winner's.
    pub fn winning_moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// The same future, as the side that has just moved saw it before moving.
    #[doc(hidden)]
    #[inline]
    pub const fn one_ply_earlier(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Win(plies) => Self::Loss(plies + 1),
        }
    }

    fn rank(self) -> i16 {
        match self {
            Self::Loss(plies) => i16::from(plies) - 256,
            Self::Draw => 0,
            Self::Win(plies) => 256 - i16::from(plies),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winning_moves() {
            Some(moves @ 1..) => f.pad(&format!("{} in {moves}", self.prospect())),
            _ => self.prospect().fmt(f),
        }
    }
}
