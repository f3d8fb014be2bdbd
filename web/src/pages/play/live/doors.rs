//! The ways from one room to another.

use leptos::prelude::*;
use noughts::app::{
    room::{Kept, RoomId, Secret, Terms},
    series::Choices,
};

use super::connection::seats;
use crate::{
    pages::play::lobby::Lobby,
    platform::{address, clock},
};

const NO_SECRET: &str = "This browser cannot make the secret that keeps a seat yours.";

/// A seat, or why there is none.
pub type Entry = Result<Kept, String>;

#[derive(Clone, Copy)]
pub struct Doors {
    lobby: Lobby,
    pub entry: RwSignal<Option<Entry>>,
    /// The last room that was left with a friend in it.
    pub left: RwSignal<Option<RoomId>>,
}

impl Doors {
    /// Unless a match has just been chosen, it starts in the room linked to, or last played in.
    pub fn new(lobby: Lobby) -> Self {
        let entry = RwSignal::new(if lobby.is_wanted.get() { None } else { arrival() });
        Self { lobby, entry, left: RwSignal::new(None) }
    }

    pub fn follow_choices(self) {
        let Choices { rules, mark, .. } = self.lobby.choices.get_untracked();
        self.enter(secret().map(|secret| seats().choose(rules, mark, secret)));
    }

    pub fn invite_anew(self) {
        let Choices { rules, mark, .. } = self.lobby.choices.get_untracked();
        self.enter(secret().map(|secret| Kept::host(Terms { rules, host: mark }, secret)));
    }

    pub fn go_back(self) {
        if let Some(room) = self.left.get_untracked() {
            self.enter(visit(room));
        }
    }

    fn enter(self, entry: Entry) {
        let room = self.entry.get_untracked().and_then(|entry| Some(entry.ok()?.room()));
        let latest = room.and_then(|room| seats().read(room)?.ok());
        if latest.is_some_and(|kept| kept.is_full() && kept.seat().is_some()) {
            self.left.set(room);
        }
        self.entry.set(Some(entry));
    }
}

fn arrival() -> Option<Entry> {
    match RoomId::invited_by(&address::fragment()) {
        Some(room) => Some(room.map_err(|why| why.to_string()).and_then(visit)),
        None => seats().last().map(Ok),
    }
}

fn visit(room: RoomId) -> Entry {
    seats().visit(room, secret()?).map_err(|why| why.to_string())
}

fn secret() -> Result<Secret, String> {
    clock::secret().map(Secret::new).ok_or_else(|| NO_SECRET.into())
}
