use std::fmt;

/// A rung of the ladder of opponents, from 1 to 10. It prints as `Level 3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Every level, from the lowest.
    pub const ALL: [Self; 10] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    /// The level with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=10 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The lower-case name used in commands and saved data, such as `level3`.
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 10] = [
            "level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8",
            "level9", "level10",
        ];
        NAMES[self.index()]
    }

    /// So many levels up or down, unless that is off the ladder.
    pub(crate) fn moved(self, levels: i8) -> Self {
        Self::new(self.number().saturating_add_signed(levels)).unwrap_or(self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("Level {}", self.number()))
    }
}
