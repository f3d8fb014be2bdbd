//! The rule sets and the sides, by the names that Python gives them.

use noughts::Mark;
use pyo3::prelude::*;

use crate::errors::unknown;

const FOUR: &str = "four";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Three(noughts::Rules),
    Four,
}

impl Rules {
    pub fn named(name: &str) -> PyResult<Self> {
        let all = || noughts::Rules::ALL.iter().copied().map(Self::Three).chain([Self::Four]);
        let found = all().find(|rules| rules.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| unknown("rule set", name, all().map(Self::name)))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Three(rules) => rules.name(),
            Self::Four => FOUR,
        }
    }

    /// The rows and the columns of the board.
    pub const fn shape(self) -> (usize, usize) {
        match self {
            Self::Three(_) => (3, 3),
            Self::Four => (6, 7),
        }
    }

    /// Moves are numbered from 1 to this.
    pub const fn moves(self) -> u8 {
        match self {
            Self::Three(_) => 9,
            Self::Four => 7,
        }
    }

    /// Says that what is shown is outside that range.
    pub fn no_such_move(self, shown: impl std::fmt::Display) -> String {
        let noun = if self == Self::Four { "column" } else { "square" };
        format!("{shown} is not a {noun}: use 1 to {}", self.moves())
    }
}

pub fn mark_named(name: &str) -> PyResult<Mark> {
    Mark::from_name(name).ok_or_else(|| unknown("mark", name, Mark::ALL.map(Mark::name)))
}
