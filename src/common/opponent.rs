use std::fmt;

/// Who a person plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Opponent {
    Ash,
    Rook,
    Queen,
    /// A second person at the same device.
    Friend,
    /// A second person at another device.
    Remote,
}

#[doc(hidden)]
impl Opponent {
    /// Those that one device is enough for.
    pub const ALL: [Self; 4] = [Self::Ash, Self::Rook, Self::Queen, Self::Friend];

    /// The lower-case name used in commands and saved data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ash => "ash",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::Friend => "friend",
            Self::Remote => "link",
        }
    }

    pub const fn is_bot(self) -> bool {
        matches!(self, Self::Ash | Self::Rook | Self::Queen)
    }

    /// One true line about playing this opponent, unless a game has its own.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Ash => "Easy. Misses one block in three.",
            Self::Rook => "Medium. Always blocks, but may not look far ahead.",
            Self::Queen => "Hard. Wins every match that she starts.",
            Self::Friend => "Take turns on this device.",
            Self::Remote => "Play live, on two devices.",
        }
    }

    pub fn with_remote() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::Remote])
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ash => "Ash",
            Self::Rook => "Rook",
            Self::Queen => "Queen",
            Self::Friend => "2 players",
            Self::Remote => "Friend by link",
        })
    }
}
