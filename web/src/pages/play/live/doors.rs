//! The ways into a room, and from one to another.

use leptos::prelude::*;
use noughts::app::{
    room::{Event, Kept, RoomId, Secret, Terms},
    series::Choices,
};

use super::{
    connection::{Connection, seats},
    session,
};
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
    pub entry: RwSignal<Entry>,
    /// The room that was left for a new invitation.
    pub left: RwSignal<Option<RoomId>>,
}

impl Doors {
    /// `None` if nothing has been chosen or linked to, and there is no room to return to.
    pub fn new(lobby: Lobby) -> Option<Self> {
        let entry = if lobby.is_wanted.get() { chosen(lobby) } else { arrival()? };
        Some(Self { lobby, entry: RwSignal::new(entry), left: RwSignal::new(None) })
    }

    pub fn invite_anew(self, from: Connection) {
        from.handle(Event::Leave);
        self.left.set(Some(from.client.read_untracked().room()));
        self.entry.set(secret().map(|secret| Kept::host(as_host(self.lobby), secret)));
    }

    pub fn go_back(self) {
        if let Some(kept) = self.left.get_untracked().and_then(|room| seats().read(room)) {
            self.entry.set(kept.map_err(|why| why.to_string()));
        }
    }
}

fn as_host(lobby: Lobby) -> Terms {
    let Choices { rules, mark, .. } = lobby.choices.get_untracked();
    Terms { rules, host: mark }
}

fn chosen(lobby: Lobby) -> Entry {
    let kept = seats().choose(as_host(lobby), secret()?, clock::now());
    // The choices were made for another opponent, so they are no proposal to a friend.
    lobby.is_wanted.set(!kept.is_full());
    Ok(kept)
}

fn arrival() -> Option<Entry> {
    match secret().map(|secret| Kept::linked(&address::fragment(), secret)) {
        Ok(Some(Ok(brought))) => Some(seats().visit(brought).map_err(|why| why.to_string())),
        Ok(Some(Err(mistyped))) => Some(Err(mistyped.to_string())),
        Ok(None) => session::last().map(Ok),
        Err(why) => Some(Err(why)),
    }
}

fn secret() -> Result<Secret, String> {
    clock::secret().map(Secret::new).ok_or_else(|| NO_SECRET.into())
}
