use super::{Entry, Key, Unreadable, format, key::PREFIX};
use crate::app::series::Playable;

/// Text under names, as in a browser's local storage.
pub trait Shelf {
    fn names(&self) -> Vec<String>;
    fn get(&self, name: &str) -> Option<String>;
    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&mut self, name: &str);
}

/// Something that the player must be told. None of them stops play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "This browser blocks storage, so Noughts cannot save. You can still play, and export from Settings."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so Noughts cannot save. In Settings you can make room, or export."
    )]
    Full,
    #[error(
        "Some saved data was damaged. It has been set aside, and an export from Settings includes it."
    )]
    Damaged,
    #[error(
        "Some saved data comes from a newer version of Noughts. It is left untouched, so some changes may not be saved."
    )]
    Newer,
}

impl Trouble {
    pub const ALL: [Self; 4] = [Self::Blocked, Self::Full, Self::Damaged, Self::Newer];
}

/// Entries on a shelf. It never writes over anything that it cannot read.
#[derive(Debug)]
pub(super) struct Store<S, R: Playable> {
    shelf: S,
    /// What could not be written, with the reason. It is tried again with each write.
    unsaved: Vec<(Entry<R>, Trouble)>,
    /// What reading has run into.
    met: Vec<Trouble>,
}

impl<S: Shelf, R: Playable> Store<S, R> {
    pub fn new(shelf: S) -> Self {
        Self { shelf, unsaved: Vec::new(), met: Vec::new() }
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let applies = |trouble: &Trouble| {
            self.met.contains(trouble) || self.unsaved.iter().any(|(_, why)| why == trouble)
        };
        Trouble::ALL.into_iter().filter(applies).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn read_all(&mut self) -> Vec<Entry<R>> {
        let keys: Vec<Key> = self.names().filter_map(|name| Key::parse(&name)).collect();
        keys.into_iter().filter_map(|key| self.read(key)).collect()
    }

    pub fn read(&mut self, key: Key) -> Option<Entry<R>> {
        let stored = self.clear_the_way(key).unwrap_or_default();
        match self.unsaved.iter().find(|(entry, _)| entry.key() == key) {
            Some((newer, _)) => Some(newer.clone().over(stored)),
            None => stored,
        }
    }

    /// Whether a key holds anything, or is waiting to.
    pub fn has(&self, key: Key) -> bool {
        self.shelf.get(&key.to_string()).is_some()
            || self.unsaved.iter().any(|(entry, _)| entry.key() == key)
    }

    /// Writes these, and whatever is waiting. What fails waits for the next write.
    pub fn write(&mut self, entries: Vec<Entry<R>>) {
        let mut waiting = std::mem::take(&mut self.unsaved);
        for mut entry in entries {
            if let Some(place) = waiting.iter().position(|(older, _)| older.key() == entry.key()) {
                entry = entry.over(Some(waiting.remove(place).0));
            }
            self.write_or_keep(entry);
        }
        waiting.into_iter().for_each(|(entry, _)| self.write_or_keep(entry));
    }

    pub fn remove(&mut self, key: Key) {
        self.unsaved.retain(|(entry, _)| entry.key() != key);
        if self.clear_the_way(key).is_ok() {
            self.shelf.remove(&key.to_string());
        }
    }

    /// Writes one entry, or tells why not.
    pub fn try_write(&mut self, entry: &Entry<R>) -> Result<(), Trouble> {
        let stored = self.clear_the_way(entry.key())?;
        self.shelf.set(&entry.key().to_string(), &entry.clone().over(stored).encode())
    }

    /// Packs every result that has a key of its own, and tells how many there were.
    pub fn pack(&mut self) -> usize {
        let loose = self.read_all().into_iter().filter_map(|entry| match entry {
            Entry::Result(record) => Some(record),
            _ => None,
        });
        let mut packed = 0;
        for pack in Entry::packs(&loose.collect::<Vec<_>>()) {
            let Entry::Pack(.., records) = &pack else { continue };
            // A full shelf has room for the pack only once its results have made way.
            let results: Vec<Entry<R>> = records.iter().cloned().map(Entry::Result).collect();
            results.iter().for_each(|result| self.shelf.remove(&result.key().to_string()));
            match self.try_write(&pack) {
                Ok(()) => packed += results.len(),
                Err(_) => self.write(results),
            }
        }
        self.write(Vec::new());
        packed
    }

    fn write_or_keep(&mut self, entry: Entry<R>) {
        if let Err(trouble) = self.try_write(&entry) {
            self.unsaved.push((entry, trouble));
        }
    }

    /// The name and text of all that this version cannot read.
    pub fn unread(&self) -> Vec<(String, String)> {
        let if_unread = |name: String| {
            let text = self.shelf.get(&name)?;
            match Key::parse(&name).map(|key| Entry::<R>::decode(key, &text)) {
                Some(Ok(_)) => None,
                Some(Err(Unreadable::Damaged)) => Some((aside(&text), text)),
                Some(Err(Unreadable::Newer)) | None => Some((name, text)),
            }
        };
        self.names().filter_map(if_unread).collect()
    }

    /// Keeps imported text that this version cannot read: under its own name if that is free.
    /// Tells whether it was new here.
    pub fn keep_unread(&mut self, name: &str, text: &str) -> Result<bool, Trouble> {
        let is_free = self.shelf.get(name).is_none_or(|held| held == text);
        let name = if is_free { name.into() } else { aside(text) };
        let is_new = self.shelf.get(&name).is_none();
        self.shelf.set(&name, text).map(|()| is_new)
    }

    /// Other sites on the same host share the shelf.
    fn names(&self) -> impl Iterator<Item = String> {
        self.shelf.names().into_iter().filter(|name| name.starts_with(PREFIX))
    }

    /// What a key holds, after moving damaged text out of it. An error means that it must not
    /// be written to.
    fn clear_the_way(&mut self, key: Key) -> Result<Option<Entry<R>>, Trouble> {
        let name = key.to_string();
        let Some(text) = self.shelf.get(&name) else { return Ok(None) };
        match Entry::decode(key, &text) {
            Ok(entry) => Ok(Some(entry)),
            Err(Unreadable::Newer) => {
                self.meet(Trouble::Newer);
                Err(Trouble::Newer)
            }
            Err(Unreadable::Damaged) => {
                self.meet(Trouble::Damaged);
                self.shelf.set(&aside(&text), &text)?;
                self.shelf.remove(&name);
                Ok(None)
            }
        }
    }

    fn meet(&mut self, trouble: Trouble) {
        if !self.met.contains(&trouble) {
            self.met.push(trouble);
        }
    }
}

/// A name made from the text itself, so that two tabs setting things aside cannot overwrite each
/// other's.
fn aside(text: &str) -> String {
    format!("{PREFIX}aside/{:016x}", format::hash(text.bytes()))
}
