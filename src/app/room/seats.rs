//! The seats that a browser holds, and which of them it was last in.

use super::{
    game::Terms,
    id::RoomId,
    kept::{Kept, Unkept},
    token::Secret,
};
use crate::{
    app::{saved::Shelf, series::AnyRules},
    common::Mark,
};

/// It is outside the player's data, so that no release puts a secret in an export.
const PREFIX: &str = "noughts-room/";
const LAST: &str = "noughts-room/last";

/// Over the shelf that all tabs share, and this tab's own.
#[derive(Clone, Copy, Debug)]
pub struct Seats<S> {
    pub shared: S,
    pub own: S,
}

impl<S: Shelf> Seats<S> {
    /// The seat in a room that a link names, or else a first visit to it.
    pub fn visit(&self, room: RoomId, secret: Secret) -> Result<Kept, Unkept> {
        self.read(room).unwrap_or_else(|| Ok(Kept::visitor(room, secret)))
    }

    /// The seat that this tab was last in, or else any tab.
    pub fn last(&self) -> Option<Kept> {
        self.named_by(LAST)
    }

    /// For someone who chooses to play so: what they left unfinished, or else a new room.
    pub fn choose(&self, rules: AnyRules, mark: Mark, secret: Secret) -> Kept {
        let left = self.named_by(&last_with(rules, mark)).filter(Kept::is_worth_resuming);
        left.unwrap_or_else(|| Kept::host(Terms { rules, host: mark }, secret))
    }

    pub fn read(&self, room: RoomId) -> Option<Result<Kept, Unkept>> {
        let name = name(room);
        let mut copies = [&self.shared, &self.own].into_iter().filter_map(|shelf| shelf.get(&name));
        let mut kept = Kept::read(&copies.next()?);
        if let (Ok(kept), Some(Ok(own))) = (&mut kept, copies.next().map(|text| Kept::read(&text)))
        {
            kept.merge(own);
        }
        Some(kept)
    }

    /// If the shared shelf is full, the tab's own still brings the seat through a reload.
    pub fn keep(&mut self, kept: &Kept) {
        let room = kept.room();
        let mut entries = vec![(name(room), kept.to_string())];
        if let Some(seat) = kept.seat() {
            let names = [LAST.into(), last_with(room.terms().rules, room.terms().mark(seat))];
            entries.extend(names.map(|name| (name, room.to_string())));
        }
        for (name, text) in entries {
            let _ = (self.shared.set(&name, &text), self.own.set(&name, &text));
        }
    }

    fn named_by(&self, name: &str) -> Option<Kept> {
        let room = self.own.get(name).or_else(|| self.shared.get(name))?;
        self.read(RoomId::read(&room).ok()?)?.ok()
    }
}

fn name(room: RoomId) -> String {
    format!("{PREFIX}{room}")
}

fn last_with(rules: AnyRules, mark: Mark) -> String {
    format!("{LAST}-{}-{mark}", rules.name())
}
