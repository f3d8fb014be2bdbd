use serde::{Deserialize, Serialize};

use super::{
    Entry, Folder, Key, Unreadable,
    format::{self, VERSION},
    key::PREFIX,
};
use crate::{
    app::{
        practice::Progress,
        series::{AnyRules, MatchId, Playable},
    },
    three::Rules,
    with_rules,
};

/// Everything that the page keeps, as one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup<R: Playable = Rules> {
    pub entries: Vec<Entry<R>>,
    /// The name and text of what this version cannot read, carried along so that it is not lost.
    pub unread: Vec<(String, String)>,
}

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than 16 MB, which no Noughts export is")]
    TooLarge,
    #[error("it is not a Noughts export")]
    Foreign,
    #[error("it comes from a newer version of Noughts")]
    Newer,
    #[error("it is a Noughts export, but is damaged or cut short")]
    Damaged,
}

const FORMAT: &str = "noughts-export";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBackup {
    format: String,
    version: u32,
    /// Names and texts, exactly as in storage.
    entries: Vec<(String, String)>,
}

impl<R: Playable> Backup<R> {
    pub(super) const EMPTY: Self = Self { entries: Vec::new(), unread: Vec::new() };

    /// Names and texts, exactly as in storage.
    pub(super) fn texts(&self) -> impl Iterator<Item = (String, String)> {
        let read = self.entries.iter().map(|entry| (entry.key().to_string(), entry.encode()));
        read.chain(self.unread.iter().cloned())
    }

    /// Tells it from every other backup.
    pub(super) fn id(&self) -> MatchId {
        MatchId(format::hash(self.texts().flat_map(|(_, text)| text.into_bytes())))
    }
}

impl Backup {
    /// Three times what a browser's storage holds.
    pub const MAX_BYTES: usize = 16_000_000;

    pub fn encode(&self) -> String {
        let entries = self.texts().collect();
        format::write(&StoredBackup { format: FORMAT.into(), version: VERSION, entries })
    }

    /// Reads all of a file, or none of it.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text =
            text_of(bytes).filter(|text| text.contains(FORMAT)).ok_or(ImportError::Foreign)?;
        match format::read::<StoredBackup>(text.trim_start_matches('\u{feff}')) {
            Ok(stored) => stored.backup().ok_or(ImportError::Damaged),
            Err(Unreadable::Damaged) => Err(ImportError::Damaged),
            Err(Unreadable::Newer) => Err(ImportError::Newer),
        }
    }
}

impl StoredBackup {
    fn backup(self) -> Option<Backup> {
        let mut backup = Backup::EMPTY;
        for (name, text) in self.entries {
            match Key::parse(&name).map(|key| Entry::decode(key, &text)) {
                Some(Ok(entry)) => backup.entries.push(entry),
                Some(Err(Unreadable::Newer)) | None if name.starts_with(PREFIX) => {
                    backup.unread.push((name, text))
                }
                _ => return None,
            }
        }
        let is_damaged = |(name, text): &(String, String)| {
            AnyRules::ALL
                .into_iter()
                .any(|rules| with_rules!(rules, rules => is_damaged_in_folder(rules, name, text)))
        };
        let is_sound = self.format == FORMAT && self.version == VERSION;
        (is_sound && !backup.unread.iter().any(is_damaged)).then_some(backup)
    }
}

fn is_damaged_in_folder<R: Playable>(_: R, name: &str, text: &str) -> bool {
    let mut keys =
        [false, true].into_iter().filter_map(|is_by_link| Folder::of::<R>(is_by_link).key(name));
    keys.any(|key| Entry::<R>::decode(key, text) == Err(Unreadable::Damaged))
}

impl Folder {
    /// Makes this part the folder's contents in a whole backup, less what holds nothing of the player's.
    pub fn put<R: Playable>(self, mut part: Backup<R>, whole: &mut Backup) {
        part.entries.retain(|entry| match entry {
            Entry::Settings(_) => false,
            Entry::Current(current) => current.is_under_way(),
            Entry::Progress(progress) => *progress != Progress::default(),
            _ => true,
        });
        whole.unread.retain(|(name, _)| self.inner(name).is_none());
        whole.unread.extend(part.texts().map(|(name, text)| (self.outer(&name), text)));
    }

    /// Removes the folder's contents from a whole backup.
    pub fn take<R: Playable>(self, whole: &mut Backup) -> Backup<R> {
        let mut part = Backup::EMPTY;
        for (stored, text) in whole.unread.extract_if(.., |(name, _)| self.inner(name).is_some()) {
            match self.key(&stored).map(|key| Entry::decode(key, &text)) {
                Some(Ok(entry)) => part.entries.push(entry),
                _ => part.unread.push((self.inner(&stored).unwrap_or(stored), text)),
            }
        }
        part
    }
}

/// An editor may have saved the file again as UTF-16.
fn text_of(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [b'{', 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, b'{', ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
}
