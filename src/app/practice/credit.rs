use serde::{Deserialize, Serialize};

/// Whether a puzzle counts. The first thing that settles it is final.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credit {
    #[default]
    Open,
    Earned,
    Missed,
    Shown,
}

impl Credit {
    #[must_use]
    pub(super) fn or(self, later: Self) -> Self {
        if self == Self::Open { later } else { self }
    }

    /// The one rule, as it bears on this puzzle.
    pub const fn remark(self) -> &'static str {
        match self {
            Self::Open => "A puzzle counts if you solve it at the first try.",
            Self::Earned => "Counted: you solved it at the first try.",
            Self::Missed => "This one does not count: only a first try does.",
            Self::Shown => "This one does not count: the answer was shown.",
        }
    }
}
