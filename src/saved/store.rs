use super::{Entry, Key, Unreadable};

const ASIDE: &str = "noughts/aside/";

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
        "This browser's storage is full, so Noughts cannot save. Export from Settings to keep your latest matches."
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

/// Entries on a shelf. It never writes over anything that it cannot read.
#[derive(Debug)]
pub struct Store<S> {
    shelf: S,
    /// What the shelf had no room for. It is tried again with each write.
    unsaved: Vec<Entry>,
    troubles: Vec<Trouble>,
}

impl<S: Shelf> Store<S> {
    pub fn new(shelf: S) -> Self {
        Self { shelf, unsaved: Vec::new(), troubles: Vec::new() }
    }

    /// Each kind of trouble met so far.
    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub fn read_all(&mut self) -> Vec<Entry> {
        self.shelf.names().iter().filter_map(|name| self.read(Key::parse(name)?)).collect()
    }

    pub fn read(&mut self, key: Key) -> Option<Entry> {
        // What this tab failed to write is newer than what the shelf holds.
        match self.unsaved.iter().find(|entry| entry.key() == key) {
            Some(entry) => Some(entry.clone()),
            None => self.clear_the_way(key).unwrap_or_default(),
        }
    }

    pub fn write(&mut self, entry: Entry) {
        self.unsaved.retain(|older| older.key() != entry.key());
        self.unsaved.push(entry);
        self.write_all(Vec::new());
    }

    /// Writes entries that each have a key of their own.
    pub fn write_all(&mut self, entries: Vec<Entry>) {
        for entry in std::mem::take(&mut self.unsaved).into_iter().chain(entries) {
            let key = entry.key();
            let written = self
                .clear_the_way(key)
                .and_then(|_| self.shelf.set(&key.to_string(), &entry.encode()));
            if let Err(trouble) = written {
                self.note(trouble);
                self.unsaved.push(entry);
            }
        }
    }

    /// The text of all that has been set aside, or left unread where it lies.
    pub fn unreadable(&self) -> Vec<String> {
        let text_if_unreadable = |name: &String| {
            let text = self.shelf.get(name)?;
            let is_unreadable =
                Key::parse(name).is_some_and(|key| Entry::decode(key, &text).is_err());
            (is_unreadable || name.starts_with(ASIDE)).then_some(text)
        };
        self.shelf.names().iter().filter_map(text_if_unreadable).collect()
    }

    /// Keeps text under a name made from the text itself, so that two tabs setting things aside
    /// cannot overwrite each other's.
    pub fn set_aside(&mut self, text: &str) -> Result<(), Trouble> {
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let name = format!("{ASIDE}{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv));
        self.shelf.set(&name, text).inspect_err(|&trouble| self.note(trouble))
    }

    /// What a key holds, after moving damaged text out of it. An error means that it must not
    /// be written to.
    fn clear_the_way(&mut self, key: Key) -> Result<Option<Entry>, Trouble> {
        let name = key.to_string();
        let Some(text) = self.shelf.get(&name) else { return Ok(None) };
        match Entry::decode(key, &text) {
            Ok(entry) => Ok(Some(entry)),
            Err(Unreadable::Newer) => {
                self.note(Trouble::Newer);
                Err(Trouble::Newer)
            }
            Err(Unreadable::Damaged) => {
                self.note(Trouble::Damaged);
                self.set_aside(&text)?;
                self.shelf.remove(&name);
                Ok(None)
            }
        }
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
