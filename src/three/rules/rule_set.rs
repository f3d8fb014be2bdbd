use std::fmt;

use serde::{Deserialize, Serialize};

/// A rule set.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// Three in a row wins, and a full board with no line is a draw.
    #[default]
    Classic,
    /// A fourth mark removes its owner's oldest before lines are looked for.
    /// Sixty plies with no line is a draw.
    Vanishing,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Vanishing];

    /// The most plies that a game can last. A line made on the last one wins.
    #[inline]
    pub const fn ply_limit(self) -> u8 {
        match self {
            Self::Classic => 9,
            Self::Vanishing => 60,
        }
    }

    /// Whether marks leave the board, so that their order matters and moves are counted.
    #[doc(hidden)]
    pub const fn marks_vanish(self) -> bool {
        matches!(self, Self::Vanishing)
    }

    /// The lower-case name used in commands, links and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Vanishing => "vanishing",
        }
    }

    /// The rule set of this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Vanishing => "Vanishing",
        })
    }
}
