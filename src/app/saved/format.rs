//! Version 1 of the stored JSON. Released data must open for ever.
//!
//! To add a field or a name, write a higher version on just the values that need it, and keep a
//! reader for these shapes. A tab still on this release then leaves those values untouched.
//! Unknown fields under this version are damage: reading and rewriting them would lose them.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Settings;
use crate::{
    app::{
        practice::{Attempt, Attempts, Course, Progress},
        series::{Choices, Level, LevelPick, Match, MatchId, Opponent, Playable, Record},
    },
    common::{Mark, Ruled, training::Topic},
};

pub(super) const VERSION: u32 = 1;

/// Why stored text gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later version of Noughts wrote it.
    Newer,
}

pub(super) fn write(value: &impl Serialize) -> String {
    // These shapes have no maps and no fallible fields, so this cannot fail.
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
    }
}

pub(super) fn write_id(MatchId(id): MatchId) -> String {
    format!("{id:016x}")
}

pub(super) fn read_id(text: &str) -> Option<MatchId> {
    u64::from_str_radix(text, 16).ok().map(MatchId)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredMatch {
    version: u32,
    id: String,
    opponent: String,
    rules: String,
    mark: String,
    first: String,
    moves: String,
    practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reset: Option<bool>,
}

impl<R: Playable> From<&Match<R>> for StoredMatch {
    fn from(Match { id, choices, game, practice }: &Match<R>) -> Self {
        Self {
            version: VERSION,
            id: write_id(*id),
            opponent: choices.opponent.name().into(),
            rules: choices.rules.name().into(),
            mark: choices.mark.name().into(),
            first: game.first().name().into(),
            moves: game.to_string(),
            practice: *practice,
            finished_at: None,
            reset: None,
        }
    }
}

impl<R: Playable> From<&Record<R>> for StoredMatch {
    fn from(record: &Record<R>) -> Self {
        Self {
            finished_at: Some(record.finished_at),
            reset: Some(record.reset),
            ..Self::from(&record.played)
        }
    }
}

impl StoredMatch {
    pub(super) fn current<R: Playable>(&self) -> Option<Match<R>> {
        let choices = Choices {
            opponent: Opponent::every().find(|opponent| opponent.name() == self.opponent)?,
            rules: R::named(&self.rules)?,
            mark: Mark::from_name(&self.mark)?,
        };
        let game = choices.rules.read_game(&self.moves, Mark::from_name(&self.first)?).ok()?;
        let id = read_id(&self.id)?;
        let is_sound = self.version == VERSION && choices.rules.has_opponent(choices.opponent);
        is_sound.then_some(Match { id, choices, game, practice: self.practice })
    }

    pub(super) fn record<R: Playable>(&self) -> Option<Record<R>> {
        let played = self.current().filter(Match::is_over)?;
        Some(Record { played, finished_at: self.finished_at?, reset: self.reset? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredSettings {
    version: u32,
    digit_keys: bool,
    pad_layout: bool,
    sounds: bool,
}

impl From<Settings> for StoredSettings {
    fn from(Settings { digit_keys, pad_layout, sounds }: Settings) -> Self {
        Self { version: VERSION, digit_keys, pad_layout, sounds }
    }
}

impl StoredSettings {
    pub(super) fn settings(&self) -> Option<Settings> {
        let Self { version, digit_keys, pad_layout, sounds } = *self;
        (version == VERSION).then_some(Settings { digit_keys, pad_layout, sounds })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredProgress {
    version: u32,
    solved: Vec<(String, u32)>,
    days: Vec<u32>,
}

/// Whether a theme came after the first release, which sets aside any progress that names it.
pub(super) fn is_later(theme: impl Topic) -> bool {
    theme.slug() == "plan"
}

impl<T: Topic> From<&Progress<T>> for StoredProgress {
    fn from(progress: &Progress<T>) -> Self {
        let named = progress.solved.iter().filter(|&&(theme, count)| count > 0 || !is_later(theme));
        let solved = named.map(|&(theme, count)| (theme.slug().into(), count)).collect();
        Self { version: VERSION, solved, days: progress.days.clone() }
    }
}

impl StoredProgress {
    pub(super) fn progress<T: Topic>(self) -> Option<Progress<T>> {
        let is_sound = self.version == VERSION && self.days.is_sorted_by(|a, b| a < b);
        let mut progress = Progress { days: self.days, ..Progress::default() };
        for (slug, count) in self.solved {
            progress.raise(T::from_slug(&slug)?, count);
        }
        is_sound.then_some(progress)
    }
}

/// The shape of every value that is a list.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredList {
    version: u32,
    items: Vec<String>,
}

impl From<&Course> for StoredList {
    fn from(course: &Course) -> Self {
        Self::new(course.done.iter().map(|(slug, board)| format!("{slug} {board}")))
    }
}

impl From<&Attempts> for StoredList {
    fn from(attempts: &Attempts) -> Self {
        Self::new(
            attempts
                .iter()
                .map(|(puzzle, Attempt { at, streak })| format!("{at} {streak} {puzzle}")),
        )
    }
}

impl From<LevelPick> for StoredList {
    fn from(LevelPick { level, after }: LevelPick) -> Self {
        Self::new([level.number().into(), after].iter().map(usize::to_string))
    }
}

impl StoredList {
    pub(super) fn new(items: impl Iterator<Item = String>) -> Self {
        Self { version: VERSION, items: items.collect() }
    }

    pub(super) fn items<T>(&self, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        self.items
            .iter()
            .map(|item| read(item))
            .collect::<Option<_>>()
            .filter(|_| self.version == VERSION)
    }

    pub(super) fn attempts(&self) -> Option<Attempts> {
        let attempt = |item: &str| {
            let [at, streak, puzzle] = item.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some((
                puzzle.to_owned(),
                Attempt { at: at.parse().ok()?, streak: streak.parse().ok()? },
            ))
        };
        let mut attempts = Attempts::default();
        self.items(attempt)?.iter().for_each(|(puzzle, attempt)| attempts.note(puzzle, *attempt));
        Some(attempts)
    }

    pub(super) fn level_pick(&self) -> Option<LevelPick> {
        let [level, after] = self.items(|item| item.parse::<usize>().ok())?[..] else {
            return None;
        };
        Some(LevelPick { level: Level::new(level.try_into().ok()?)?, after })
    }

    pub(super) fn course(&self) -> Option<Course> {
        let board = |item: &str| {
            let (slug, board) = item.split_once(' ')?;
            Some((slug.to_owned(), board.parse().ok()?))
        };
        let mut course = Course::default();
        course.merge(&Course { done: self.items(board)? });
        Some(course)
    }
}

/// FNV-1a, which unlike the standard hash never changes.
pub(super) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
