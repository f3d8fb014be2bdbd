//! Each newer kind of match has a profile of its own, in a folder of names. An older release knows
//! none of those names, so it leaves them alone and carries them through its exports.

use super::{Backup, Entry, Key, Shelf, Trouble, entry::PREFIX};
use crate::app::{practice::Progress, series::Playable};

/// What the names of one profile start with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Folder(&'static str);

impl Folder {
    /// For a game's matches on this device, or for those by link.
    pub fn of<R: Playable>(is_by_link: bool) -> Self {
        Self(R::FOLDERS[usize::from(is_by_link)])
    }

    /// The key that a name in storage has in this folder, if it has one.
    pub fn key(self, stored: &str) -> Option<Key> {
        Key::parse(&self.inner(stored)?)
    }

    fn inner(self, stored: &str) -> Option<String> {
        Some([PREFIX, stored.strip_prefix(self.0)?].concat())
    }

    fn outer(self, name: &str) -> String {
        [self.0, name.strip_prefix(PREFIX).unwrap_or(name)].concat()
    }

    /// Makes this part the folder's contents in a whole backup, less what holds nothing of the player's.
    pub fn put<R: Playable>(self, mut part: Backup<R>, whole: &mut Backup) {
        part.entries.retain(|entry| match entry {
            Entry::Settings(_) => false,
            Entry::Current(current) => current.is_under_way(),
            Entry::Progress(progress) => *progress != Progress::default(),
            _ => true,
        });
        whole.unread.retain(|(name, _)| !name.starts_with(self.0));
        whole.unread.extend(part.texts().map(|(name, text)| (self.outer(&name), text)));
    }

    /// Removes the folder's contents from a whole backup. An older release exports them unread,
    /// so damage here is no fault of the file, and is carried along.
    pub fn take<R: Playable>(self, whole: &mut Backup) -> Backup<R> {
        let mut part = Backup::EMPTY;
        for (stored, text) in whole.unread.extract_if(.., |(name, _)| name.starts_with(self.0)) {
            match self.key(&stored).map(|key| Entry::decode(key, &text)) {
                Some(Ok(entry)) => part.entries.push(entry),
                _ => part.unread.push((self.inner(&stored).unwrap_or(stored), text)),
            }
        }
        part
    }
}

/// One folder of a shelf, as a shelf of its own.
#[derive(Clone, Copy, Debug)]
pub struct Within<S>(pub Folder, pub S);

impl<S: Shelf> Shelf for Within<S> {
    fn names(&self) -> Vec<String> {
        self.1.names().iter().filter_map(|stored| self.0.inner(stored)).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.1.get(&self.0.outer(name))
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        self.1.set(&self.0.outer(name), text)
    }

    fn remove(&mut self, name: &str) {
        self.1.remove(&self.0.outer(name));
    }
}
