use std::collections::HashSet;

use super::{
    Key, Section, Settings,
    format::{self, StoredList, StoredMatch, StoredProgress, StoredSettings, Unreadable},
    pack,
};
use crate::{
    app::{
        practice::{Attempts, Course, Progress},
        series::{LevelPick, Match, MatchId, Playable, Record},
    },
    three::Rules,
};

/// One stored thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry<R: Playable = Rules> {
    /// The match on the board, and with it the player's choices.
    Current(Match<R>),
    /// The match that its rules keep, while others are played.
    Table(Match<R>),
    Result(Record<R>),
    Level(LevelPick),
    Settings(Settings),
    Progress(Progress<R::Theme>),
    LaterProgress(Progress<R::Theme>),
    /// Results in a fifth of the room. One that also has a key of its own is read from there.
    Pack(Section, u8, Vec<Record<R>>),
    Course(Course),
    Attempts(Attempts),
    /// The ids of the matches that imports have put on the board, and a hash of each file imported.
    Imported(Vec<MatchId>),
}

impl<R: Playable> Entry<R> {
    /// These records, packed.
    pub(super) fn packs(records: &[Record<R>]) -> Vec<Self> {
        let mut packs = Vec::new();
        for (section, digit) in
            Section::ALL.into_iter().flat_map(|it| (0..pack::PACKS).map(move |digit| (it, digit)))
        {
            let own: Vec<_> =
                records.iter().filter(|it| belongs(it, section, digit)).cloned().collect();
            packs.extend((!own.is_empty()).then_some(Self::Pack(section, digit, own)));
        }
        packs
    }

    /// The entries that hold a match on the board.
    pub(super) fn of_current(current: &Match<R>) -> Vec<Self> {
        let last_played =
            (Section::of(current) == Section::Main).then(|| Self::Current(current.clone()));
        last_played.into_iter().chain([Self::Table(current.clone())]).collect()
    }

    /// The entries that hold the puzzles solved.
    pub(super) fn of_progress(progress: &Progress<R::Theme>) -> Vec<Self> {
        let (mut first, mut later) =
            (Progress { days: progress.days.clone(), ..Progress::default() }, Progress::default());
        for &(theme, count) in &progress.solved {
            if format::is_later(theme) { &mut later } else { &mut first }.raise(theme, count);
        }
        let later = (later != Progress::default()).then_some(Self::LaterProgress(later));
        [Self::Progress(first)].into_iter().chain(later).collect()
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Current(_) => Key::Current,
            Self::Table(kept) => Key::Table(kept.choices().rules.name()),
            Self::Result(record) => Key::of_result(&record.played),
            Self::Level(_) => Key::Level,
            Self::Attempts(_) => Key::Attempts,
            Self::Settings(_) => Key::Settings,
            Self::Progress(_) => Key::Progress,
            Self::LaterProgress(_) => Key::LaterProgress,
            Self::Pack(section, digit, _) => Key::Pack(*section, *digit),
            Self::Course(_) => Key::Course,
            Self::Imported(_) => Key::Imported,
        }
    }

    /// What should stand once this is written over what is stored. Another tab may have added to it
    /// in the meantime.
    pub(super) fn over(mut self, stored: Option<Self>) -> Self {
        match (&mut self, stored) {
            (Self::Progress(own), Some(Self::Progress(stored)))
            | (Self::LaterProgress(own), Some(Self::LaterProgress(stored))) => own.merge(&stored),
            (Self::Course(own), Some(Self::Course(stored))) => own.merge(&stored),
            (Self::Attempts(own), Some(Self::Attempts(stored))) => own.merge(&stored),
            (Self::Imported(own), Some(Self::Imported(mut stored))) => {
                stored.retain(|id| !own.contains(id));
                own.append(&mut stored);
            }
            (Self::Pack(.., own), Some(Self::Pack(.., mut stored))) => {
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
            Self::Level(pick) => format::write(&StoredList::from(*pick)),
            Self::Attempts(attempts) => format::write(&StoredList::from(attempts)),
            Self::Current(current) | Self::Table(current) => {
                format::write(&StoredMatch::from(current))
            }
            Self::Result(record) => format::write(&StoredMatch::from(record)),
            Self::Settings(settings) => format::write(&StoredSettings::from(*settings)),
            Self::Progress(progress) | Self::LaterProgress(progress) => {
                format::write(&StoredProgress::from(progress))
            }
            Self::Pack(.., records) => {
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
            Key::Table(_) => format::read::<StoredMatch>(text)?.current().map(Self::Table),
            Key::Level => list()?.level_pick().map(Self::Level),
            Key::Attempts => list()?.attempts().map(Self::Attempts),
            Key::Result(..) => format::read::<StoredMatch>(text)?.record().map(Self::Result),
            Key::Settings => format::read::<StoredSettings>(text)?.settings().map(Self::Settings),
            Key::Progress => format::read::<StoredProgress>(text)?.progress().map(Self::Progress),
            Key::LaterProgress => {
                format::read::<StoredProgress>(text)?.progress().map(Self::LaterProgress)
            }
            Key::Pack(section, digit) => {
                let read = |line: &str| pack::read(line).filter(|it| belongs(it, section, digit));
                list()?.items(read).map(|records| Self::Pack(section, digit, records))
            }
            Key::Course => list()?.course().map(Self::Course),
            Key::Imported => list()?.items(format::read_id).map(Self::Imported),
        };
        entry.filter(|entry| entry.key() == key).ok_or(Unreadable::Damaged)
    }
}

fn belongs<R: Playable>(record: &Record<R>, section: Section, digit: u8) -> bool {
    Section::of(&record.played) == section && pack::digit(record) == digit
}
