//! This tab's one room. It stays connected while other pages or opponents are on show.

use std::{cell::RefCell, time::Duration};

use leptos::prelude::*;
use noughts::app::room::{Event, Kept, Relay};

use super::{
    connection::{Connection, seats},
    records::keep_records,
};
use crate::platform::{clock, focus};

/// A room stays open this long after it is done with, so that its last message goes out.
const LINGER: Duration = Duration::from_secs(5);

thread_local! {
    static CURRENT: RefCell<Option<(Connection, Owner)>> = const { RefCell::new(None) };
}

pub fn relay() -> Option<Relay> {
    Relay::read(&focus::find("meta[name=relay]")?.get_attribute("content")?)
}

fn current() -> Option<Connection> {
    CURRENT.with_borrow(|current| current.as_ref().map(|&(room, _)| room))
}

/// The room that this tab was last in, even if storage is blocked.
pub fn last() -> Option<Kept> {
    seats().last().or_else(|| Some(current()?.client.read_untracked().kept().clone()))
}

/// After a reload on any page, returns to a room that may still be under way, and says any
/// farewell that is still owed.
pub fn resume() {
    let now = clock::now();
    seats().clear_old(now);
    let Some(relay) = relay() else { return };
    if let (None, Some(kept)) = (current(), seats().under_way(now)) {
        enter(kept, &relay);
    }
    for kept in seats().owed_farewells(now) {
        see_off(open(kept, &relay));
    }
}

/// Enters a room, and has it in view for as long as the calling part of the page lasts.
pub fn show(kept: Kept, relay: &Relay) -> Connection {
    seats().enter(&kept, clock::now());
    let room = enter(kept, relay);
    room.add_tables(1);
    on_cleanup(move || {
        let is_in_view = room.add_tables(-1);
        let is_current = current().is_some_and(|current| current.client == room.client);
        if is_current && !is_in_view && !room.client.read_untracked().kept().is_taking_part() {
            close();
        }
    });
    room
}

fn enter(kept: Kept, relay: &Relay) -> Connection {
    if let Some(room) = current().filter(|it| it.client.read_untracked().room() == kept.room()) {
        room.client.update(|client| client.merge(kept));
        return room;
    }
    close();
    let (room, owner) = open(kept, relay);
    CURRENT.set(Some((room, owner)));
    room
}

fn open(kept: Kept, relay: &Relay) -> (Connection, Owner) {
    // It has no parent, and so outlasts the page that is on show.
    let owner = Owner::default();
    let room = owner.with(|| {
        let room = Connection::open(kept, relay);
        keep_records(room.client);
        room
    });
    room.handle(Event::InView(false));
    (room, owner)
}

fn close() {
    CURRENT.take().into_iter().for_each(see_off);
}

/// Closes a room, but not before a relay has any farewell for the friend.
fn see_off((room, owner): (Connection, Owner)) {
    owner.clone().with(|| {
        let is_owed = room.whether(|it| it.kept().owes_farewell());
        Effect::new(move || {
            if !is_owed.get() {
                let owner = owner.clone();
                set_timeout(move || owner.cleanup(), LINGER);
            }
        });
    });
}
