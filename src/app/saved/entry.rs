use std::fmt;

use super::{
    Settings,
    format::{self, StoredMatch, StoredProgress, StoredSettings, Unreadable},
};
use crate::app::{
    Progress,
    series::{Match, MatchId, Record},
};

/// Every name that Noughts stores under starts so.
pub(super) const PREFIX: &str = "noughts/";

/// Where an entry is kept. It prints as the storage key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Current,
    Result(MatchId),
    Settings,
    Progress,
}

impl Key {
    /// The key of this name, if it is one that this version reads.
    pub fn parse(name: &str) -> Option<Self> {
        let key = match name.strip_prefix(PREFIX)? {
            "match" => Self::Current,
            "settings" => Self::Settings,
            "practice" => Self::Progress,
            other => Self::Result(format::read_id(other.strip_prefix("result/")?)?),
        };
        (key.to_string() == name).then_some(key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PREFIX)?;
        match self {
            Self::Current => f.write_str("match"),
            Self::Result(id) => write!(f, "result/{}", format::write_id(*id)),
            Self::Settings => f.write_str("settings"),
            Self::Progress => f.write_str("practice"),
        }
    }
}

/// One stored thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The match on the board, and with it the player's choices.
    Current(Match),
    Result(Record),
    Settings(Settings),
    Progress(Progress),
}

impl Entry {
    pub fn key(&self) -> Key {
        match self {
            Self::Current(_) => Key::Current,
            Self::Result(record) => Key::Result(record.played.id()),
            Self::Settings(_) => Key::Settings,
            Self::Progress(_) => Key::Progress,
        }
    }

    /// What should stand once this is written over what is stored. Another tab may have solved
    /// puzzles in the meantime.
    pub(super) fn over(mut self, stored: Option<Self>) -> Self {
        if let (Self::Progress(own), Some(Self::Progress(stored))) = (&mut self, stored) {
            own.merge(&stored);
        }
        self
    }

    pub fn encode(&self) -> String {
        match self {
            Self::Current(current) => format::write(&StoredMatch::from(current)),
            Self::Result(record) => format::write(&StoredMatch::from(record)),
            Self::Settings(settings) => format::write(&StoredSettings::from(*settings)),
            Self::Progress(progress) => format::write(&StoredProgress::from(progress)),
        }
    }

    /// Reads the text found under a key. A match is replayed through the rules.
    pub fn decode(key: Key, text: &str) -> Result<Self, Unreadable> {
        let entry = match key {
            Key::Current => format::read::<StoredMatch>(text)?.current().map(Self::Current),
            Key::Result(_) => format::read::<StoredMatch>(text)?.record().map(Self::Result),
            Key::Settings => format::read::<StoredSettings>(text)?.settings().map(Self::Settings),
            Key::Progress => format::read::<StoredProgress>(text)?.progress().map(Self::Progress),
        };
        entry.filter(|entry| entry.key() == key).ok_or(Unreadable::Damaged)
    }
}
