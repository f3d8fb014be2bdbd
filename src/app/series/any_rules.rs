use std::fmt;

use crate::{common::Opponent, four::FourInARow, three::Rules};

/// One of the three games, before it is known which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyRules {
    Three(Rules),
    Four,
}

impl AnyRules {
    pub const ALL: [Self; 3] =
        [Self::Three(Rules::Classic), Self::Three(Rules::Vanishing), Self::Four];

    /// The lower-case name used in commands, links and saved data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Three(rules) => rules.name(),
            Self::Four => FourInARow::NAME,
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The rules in two sentences.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Three(rules) => rules.summary(),
            Self::Four => FourInARow::SUMMARY,
        }
    }

    /// One true line about playing this opponent.
    pub const fn description(self, opponent: Opponent) -> &'static str {
        let is_classic = matches!(self, Self::Three(Rules::Classic));
        match opponent {
            Opponent::Ash => "Easy. Misses one block in three.",
            Opponent::Rook if is_classic => "Medium. Always blocks, but a fork can catch it.",
            Opponent::Rook => "Medium. Always blocks, but may not look far ahead.",
            Opponent::Queen if is_classic => "Hard. Never loses, and sets traps.",
            Opponent::Queen => "Hard. Wins every match that she starts.",
            Opponent::Friend => "Take turns on this device.",
            Opponent::Remote => "Send an invitation, and play live on two devices.",
        }
    }
}

impl From<Rules> for AnyRules {
    fn from(rules: Rules) -> Self {
        Self::Three(rules)
    }
}

impl From<FourInARow> for AnyRules {
    fn from(FourInARow: FourInARow) -> Self {
        Self::Four
    }
}

impl fmt::Display for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Three(rules) => rules.fmt(f),
            Self::Four => FourInARow.fmt(f),
        }
    }
}
