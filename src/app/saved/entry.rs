use std::{collections::HashSet, fmt};

use super::{
    Settings,
    format::{self, StoredList, StoredMatch, StoredProgress, StoredSettings, Unreadable},
    pack,
};
use crate::{
    app::{
        practice::{Course, Progress},
        series::{Match, MatchId, Playable, Record},
    },
    three::Rules,
};

/// Every name that Noughts stores under starts so.
pub(super) const PREFIX: &str = "noughts/";

/// Where an entry is kept. It prints as the storage key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Current,
    Result(MatchId),
    /// Packed results, whose ids start with this hexadecimal digit.
    Pack(u8),
    Settings,
    Progress,
    Course,
    Imported,
}

impl Key {
    /// The key of this name, if it is one that this version reads.
    pub fn parse(name: &str) -> Option<Self> {
        let key = match name.strip_prefix(PREFIX)? {
            "match" => Self::Current,
            "settings" => Self::Settings,
            "practice" => Self::Progress,
            "lessons" => Self::Course,
            "imported" => Self::Imported,
            other => match other.split_once('/')? {
                ("result", id) => Self::Result(format::read_id(id)?),
                ("pack", digit) => Self::Pack(u8::from_str_radix(digit, 16).ok()?),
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
            Self::Result(id) => write!(f, "result/{}", format::write_id(*id)),
            Self::Settings => f.write_str("settings"),
            Self::Progress => f.write_str("practice"),
            Self::Pack(digit) => write!(f, "pack/{digit:x}"),
            Self::Course => f.write_str("lessons"),
            Self::Imported => f.write_str("imported"),
        }
    }
}

/// One stored thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<R: Playable = Rules> {
    /// The match on the board, and with it the player's choices.
    Current(Match<R>),
    Result(Record<R>),
    Settings(Settings),
    Progress(Progress<R::Theme>),
    /// Results in a fifth of the room. One that also has a key of its own is read from there.
    Pack(u8, Vec<Record<R>>),
    Course(Course),
    /// The matches that imports have put on the board, by the ids that their files gave them.
    Imported(Vec<MatchId>),
}

impl<R: Playable> Entry<R> {
    /// These records, packed.
    pub(super) fn packs(records: &[Record<R>]) -> Vec<Self> {
        let of = |digit| records.iter().filter(move |record| pack::digit(record) == digit).cloned();
        let packs = (0..pack::PACKS).filter(|&digit| of(digit).next().is_some());
        packs.map(|digit| Self::Pack(digit, of(digit).collect())).collect()
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Current(_) => Key::Current,
            Self::Result(record) => Key::Result(record.played.id()),
            Self::Settings(_) => Key::Settings,
            Self::Progress(_) => Key::Progress,
            Self::Pack(digit, _) => Key::Pack(*digit),
            Self::Course(_) => Key::Course,
            Self::Imported(_) => Key::Imported,
        }
    }

    /// What should stand once this is written over what is stored. Another tab may have added to it
    /// in the meantime.
    pub(super) fn over(mut self, stored: Option<Self>) -> Self {
        match (&mut self, stored) {
            (Self::Progress(own), Some(Self::Progress(stored))) => own.merge(&stored),
            (Self::Course(own), Some(Self::Course(stored))) => own.merge(&stored),
            (Self::Imported(own), Some(Self::Imported(mut stored))) => {
                stored.retain(|id| !own.contains(id));
                own.append(&mut stored);
            }
            (Self::Pack(_, own), Some(Self::Pack(_, mut stored))) => {
                let ids: HashSet<MatchId> = own.iter().map(|record| record.played.id()).collect();
                stored.retain(|record| !ids.contains(&record.played.id()));
                own.append(&mut stored);
            }
            _ => {}
        }
        self
    }

    pub fn encode(&self) -> String {
        match self {
            Self::Current(current) => format::write(&StoredMatch::from(current)),
            Self::Result(record) => format::write(&StoredMatch::from(record)),
            Self::Settings(settings) => format::write(&StoredSettings::from(*settings)),
            Self::Progress(progress) => format::write(&StoredProgress::from(progress)),
            Self::Pack(_, records) => {
                format::write(&StoredList::new(records.iter().map(pack::write)))
            }
            Self::Course(course) => format::write(&StoredList::from(course)),
            Self::Imported(ids) => {
                format::write(&StoredList::new(ids.iter().copied().map(format::write_id)))
            }
        }
    }

    /// Reads the text found under a key. A match is replayed through the rules.
    pub fn decode(key: Key, text: &str) -> Result<Self, Unreadable> {
        let list = || format::read::<StoredList>(text);
        let entry = match key {
            Key::Current => format::read::<StoredMatch>(text)?.current().map(Self::Current),
            Key::Result(_) => format::read::<StoredMatch>(text)?.record().map(Self::Result),
            Key::Settings => format::read::<StoredSettings>(text)?.settings().map(Self::Settings),
            Key::Progress => format::read::<StoredProgress>(text)?.progress().map(Self::Progress),
            Key::Pack(digit) => {
                let read = |line: &str| pack::read(line).filter(|it| pack::digit(it) == digit);
                list()?.items(read).map(|records| Self::Pack(digit, records))
            }
            Key::Course => list()?.course().map(Self::Course),
            Key::Imported => list()?.items(format::read_id).map(Self::Imported),
        };
        entry.filter(|entry| entry.key() == key).ok_or(Unreadable::Damaged)
    }
}
