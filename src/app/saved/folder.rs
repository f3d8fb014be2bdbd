//! Each newer kind of match has a profile of its own, in a folder of names. An older release knows
//! none of those names, so it leaves them alone and carries them through its exports.

use super::{
    Key, Shelf, Trouble,
    format::{self, StoredList},
    key::PREFIX,
    pack,
};
use crate::app::series::{Opponent, Playable, Played};

/// What the names of one profile start with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Folder(&'static str);

impl Folder {
    /// For a game's matches on this device, or for those by link.
    pub fn of<R: Playable>(is_by_link: bool) -> Self {
        Self(R::FOLDERS[usize::from(is_by_link)])
    }

    /// For the matches of these rules on this device.
    pub fn here<R: Playable>(_: R) -> Self {
        Self::of::<R>(false)
    }

    /// The key that a name in storage has in this folder, if it has one.
    pub fn key(self, stored: &str) -> Option<Key> {
        Key::parse(&self.inner(stored)?)
    }

    pub(super) fn inner(self, stored: &str) -> Option<String> {
        Some([PREFIX, stored.strip_prefix(self.0)?].concat())
    }

    pub(super) fn outer(self, name: &str) -> String {
        [self.0, name.strip_prefix(PREFIX).unwrap_or(name)].concat()
    }

    /// Counts its results at a glance, for a page that has not loaded their game.
    pub fn played(self, shelf: &impl Shelf) -> Played {
        let mut played = Played::default();
        let mut count = |is_between_people| {
            *if is_between_people {
                &mut played.between_people
            } else {
                &mut played.against_bots
            } += 1;
        };
        let text = |key: Key| shelf.get(&self.outer(&key.to_string()));
        for key in shelf.names().iter().filter_map(|name| self.key(name)) {
            match (key, text(key).unwrap_or_default()) {
                (Key::Result(..), text) => {
                    count(text.split('"').any(|it| it == Opponent::Friend.name()))
                }
                (Key::Pack(section, _), pack) => {
                    let lines = format::read::<StoredList>(&pack)
                        .ok()
                        .and_then(|it| it.items(pack::glance));
                    for (id, is_between_people) in lines.unwrap_or_default() {
                        if text(Key::Result(section, id)).is_none() {
                            count(is_between_people);
                        }
                    }
                }
                _ => {}
            }
        }
        played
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
