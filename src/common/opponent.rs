use std::fmt;

use super::Level;

/// Who a person plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Opponent {
    Ash,
    Rook,
    Queen,
    /// In a game that has a player of each level.
    Ladder(Level),
    /// A second person at the same device.
    Friend,
    /// A second person at another device.
    Remote,
}

#[doc(hidden)]
impl Opponent {
    /// Those of every game that one device is enough for.
    pub const ALL: [Self; 4] = [Self::Ash, Self::Rook, Self::Queen, Self::Friend];
    /// The ladder, whatever its level.
    pub const LADDER: Self = Self::Ladder(Level::ALL[0]);
    /// Those that a player chooses between.
    pub const KINDS: [Self; 6] =
        [Self::Ash, Self::Rook, Self::Queen, Self::LADDER, Self::Friend, Self::Remote];

    /// The lower-case name used in commands and saved data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ash => "ash",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::Ladder(level) => level.name(),
            Self::Friend => "friend",
            Self::Remote => "link",
        }
    }

    pub const fn is_bot(self) -> bool {
        !matches!(self, Self::Friend | Self::Remote)
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Ladder(level) => Some(level),
            _ => None,
        }
    }

    /// Which of [`Self::KINDS`] it is. The levels are one opponent, with one tally.
    #[must_use]
    pub const fn kind(self) -> Self {
        if self.level().is_some() { Self::LADDER } else { self }
    }

    /// One true line about playing this opponent, unless a game has its own.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Ash => "Easy. Misses one block in three.",
            Self::Rook => "Medium. Always blocks, but may not look far ahead.",
            Self::Queen => "Hard. Wins every match that she starts.",
            Self::Ladder(_) => "Four in a Row. Win to move up.",
            Self::Friend => "Take turns on this device.",
            Self::Remote => "Play live, on two devices.",
        }
    }

    /// Every one that a match can have.
    pub fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Remote]).chain(Level::ALL.map(Self::Ladder))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ash => "Ash",
            Self::Rook => "Rook",
            Self::Queen => "Queen",
            Self::Ladder(_) => "Ladder",
            Self::Friend => "2 players",
            Self::Remote => "Friend by link",
        })
    }
}
