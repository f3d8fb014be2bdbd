//! The seats that a browser holds, and which of them it was last in.

use std::cmp::Reverse;

use super::{
    game::Terms,
    id::RoomId,
    kept::{Kept, Unkept},
    limits,
    token::Secret,
};
use crate::app::saved::Shelf;

/// It is outside the player's data, so that no release puts a secret in an export.
const PREFIX: &str = "noughts-room/";
/// The key that names the last room.
pub const LAST_ROOM: &str = "noughts-room/last";
/// Before a room's id, the key of the time when its seat last changed.
const USED: &str = "noughts-room/used-";

const EVENING: u64 = 12 * 60 * 60_000;
/// How long a farewell is tried again that has reached no relay.
const FAREWELL: u64 = 7 * 24 * 60 * 60_000;
const KEPT_FOR: u64 = 30 * 24 * 60 * 60_000;
const MOST_KEPT: usize = 50;

/// Over the shelf that all tabs share, and this tab's own.
#[derive(Clone, Copy, Debug)]
pub struct Seats<S> {
    pub shared: S,
    pub own: S,
}

impl<S: Shelf> Seats<S> {
    /// What this browser has kept of a room, together with what a link to it has brought.
    pub fn visit(&self, brought: Kept) -> Result<Kept, Unkept> {
        match self.read(brought.room()) {
            Some(Ok(stored)) if stored.seat().is_some() || brought.seat().is_none() => Ok(stored),
            Some(Err(Unkept::Newer)) => Err(Unkept::Newer),
            Some(Err(damaged)) if brought.seat().is_none() => Err(damaged),
            _ => Ok(brought),
        }
    }

    /// The room that this tab was last in, or else the last in which any tab took part.
    pub fn last(&self) -> Option<Kept> {
        self.recent().next()
    }

    /// For someone who chooses to play by link: the room that they left open, or else a new one.
    pub fn choose(&self, terms: Terms, secret: Secret, now: u64) -> Kept {
        let is_open = |kept: &Kept| {
            let is_of_this_evening = self.is_used_within(EVENING, kept.room(), now);
            kept.is_taking_part() && (kept.is_unfinished() || is_of_this_evening)
        };
        self.recent().find(is_open).unwrap_or_else(|| Kept::host(terms, secret))
    }

    /// The room to stay connected to while other pages are on show: one that a relay may still hold.
    pub fn under_way(&self, now: u64) -> Option<Kept> {
        self.recent()
            .find(|it| it.is_taking_part() && self.is_used_within(limits::IDLE, it.room(), now))
    }

    /// The rooms that were left lately, with no relay there to tell the friend.
    pub fn owed_farewells(&self, now: u64) -> Vec<Kept> {
        let lately = rooms(&self.shared).filter(|&room| self.is_used_within(FAREWELL, room, now));
        lately.filter_map(|room| self.read(room)?.ok()).filter(Kept::owes_farewell).collect()
    }

    pub fn read(&self, room: RoomId) -> Option<Result<Kept, Unkept>> {
        let name = format!("{PREFIX}{room}");
        let mut copies = [&self.shared, &self.own].into_iter().filter_map(|shelf| shelf.get(&name));
        let mut kept = Kept::read(&copies.next()?);
        if let (Ok(kept), Some(Ok(own))) = (&mut kept, copies.next().map(|text| Kept::read(&text)))
        {
            kept.merge(own);
        }
        Some(kept)
    }

    /// Keeps it, as the room that this tab is in.
    pub fn enter(&mut self, kept: &Kept, now: u64) {
        let _ = self.own.set(LAST_ROOM, &kept.room().to_string());
        self.keep(kept, now);
    }

    /// If the shared shelf is full, the tab's own still brings the seat through a reload.
    pub fn keep(&mut self, kept: &Kept, now: u64) {
        let room = kept.room();
        for (prefix, text) in [(PREFIX, kept.to_string()), (USED, now.to_string())] {
            let name = format!("{prefix}{room}");
            let _ = (self.shared.set(&name, &text), self.own.set(&name, &text));
        }
        if kept.is_taking_part() {
            let _ = self.shared.set(LAST_ROOM, &room.to_string());
        }
    }

    /// Forgets the seats that have long been unused, and the oldest of too many.
    pub fn clear_old(&mut self, now: u64) {
        for shelf in [&mut self.shared, &mut self.own] {
            clear_old(shelf, now);
        }
    }

    fn recent(&self) -> impl Iterator<Item = Kept> {
        let rooms = [&self.own, &self.shared].into_iter().filter_map(|shelf| shelf.get(LAST_ROOM));
        rooms.filter_map(|room| self.read(RoomId::read(&room).ok()?)?.ok())
    }

    fn is_used_within(&self, time: u64, room: RoomId, now: u64) -> bool {
        let used = used_at(&self.shared, room).max(used_at(&self.own, room));
        used.is_some_and(|used| now.saturating_sub(used) < time)
    }
}

fn rooms(shelf: &impl Shelf) -> impl Iterator<Item = RoomId> {
    shelf.names().into_iter().filter_map(|name| RoomId::read(name.strip_prefix(PREFIX)?).ok())
}

fn used_at(shelf: &impl Shelf, room: RoomId) -> Option<u64> {
    shelf.get(&format!("{USED}{room}"))?.parse().ok()
}

fn clear_old(shelf: &mut impl Shelf, now: u64) {
    // A seat with no time is kept as long as any, but is not taken for one of this evening.
    let undated = now.saturating_sub(EVENING);
    let mut rooms: Vec<_> =
        rooms(shelf).map(|room| (used_at(shelf, room).unwrap_or(undated), room)).collect();
    rooms.sort_by_key(|&(used, _)| Reverse(used));
    for (place, (used, room)) in rooms.into_iter().enumerate() {
        let [seat, time] = [PREFIX, USED].map(|prefix| format!("{prefix}{room}"));
        if place < MOST_KEPT && now.saturating_sub(used) < KEPT_FOR {
            let _ = shelf.set(&time, &used.to_string());
        } else {
            shelf.remove(&seat);
            shelf.remove(&time);
        }
    }
    for name in shelf.names().iter().filter(|name| name.starts_with(LAST_ROOM)) {
        if shelf.get(name).is_some_and(|room| shelf.get(&format!("{PREFIX}{room}")).is_none()) {
            shelf.remove(name);
        }
    }
}
