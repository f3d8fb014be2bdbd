use std::fmt;

use super::format;
use crate::app::series::{AnyRules, Match, MatchId, Playable};

/// Every name that Noughts stores under starts so.
pub(super) const PREFIX: &str = "noughts/";

/// Where an entry is kept. It prints as the storage key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The match last played, under any of the rules.
    Current,
    /// The match last played under the rules of this name.
    Table(&'static str),
    Result(Section, MatchId),
    /// Packed results, whose ids start with this hexadecimal digit.
    Pack(Section, u8),
    Level,
    Settings,
    Progress,
    /// In the themes that the first release would take for damage.
    LaterProgress,
    Course,
    Attempts,
    Imported,
}

/// Matches on the ladder have keys apart, as the first release takes their opponent for damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Main,
    Ladder,
}

impl Section {
    pub(super) const ALL: [Self; 2] = [Self::Main, Self::Ladder];

    pub(super) fn of<R: Playable>(played: &Match<R>) -> Self {
        played.choices().opponent.level().map_or(Self::Main, |_| Self::Ladder)
    }

    const fn prefix(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Ladder => "ladder/",
        }
    }
}

impl Key {
    pub(super) fn of_result<R: Playable>(played: &Match<R>) -> Self {
        Self::Result(Section::of(played), played.id())
    }

    /// The key of this name, if it is one that this version reads.
    pub fn parse(name: &str) -> Option<Self> {
        let rest = name.strip_prefix(PREFIX)?;
        let (section, rest) = match rest.strip_prefix(Section::Ladder.prefix()) {
            Some(rest) => (Section::Ladder, rest),
            None => (Section::Main, rest),
        };
        let key = match rest {
            "match" => Self::Current,
            "level" => Self::Level,
            "settings" => Self::Settings,
            "practice" => Self::Progress,
            "more-practice" => Self::LaterProgress,
            "lessons" => Self::Course,
            "attempts" => Self::Attempts,
            "imported" => Self::Imported,
            other => match other.split_once('/')? {
                ("table", rules) => Self::Table(AnyRules::from_name(rules)?.name()),
                ("result", id) => Self::Result(section, format::read_id(id)?),
                ("pack", digit) => Self::Pack(section, u8::from_str_radix(digit, 16).ok()?),
                _ => return None,
            },
        };
        (key.to_string() == name).then_some(key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PREFIX)?;
        match self {
            Self::Current => f.write_str("match"),
            Self::Table(rules) => write!(f, "table/{rules}"),
            Self::Result(section, id) => {
                write!(f, "{}result/{}", section.prefix(), format::write_id(*id))
            }
            Self::Pack(section, digit) => write!(f, "{}pack/{digit:x}", section.prefix()),
            Self::Level => f.write_str("ladder/level"),
            Self::Settings => f.write_str("settings"),
            Self::Progress => f.write_str("practice"),
            Self::LaterProgress => f.write_str("more-practice"),
            Self::Course => f.write_str("lessons"),
            Self::Attempts => f.write_str("attempts"),
            Self::Imported => f.write_str("imported"),
        }
    }
}
