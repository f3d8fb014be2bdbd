//! Shows a room's table, or why there is none, and keeps the choices in step with it.

use leptos::prelude::*;
use noughts::{
    app::{
        room::{Event, Kept, NO_RELAY, Relay, Seat, Terms},
        series::{Choices, Opponent},
    },
    with_rules,
};

use super::{
    connection::{Connection, seats},
    doors::Doors,
    invitation::Dealings,
    session,
    table::table,
};
use crate::{
    pages::play::{lobby::Lobby, scoreboard},
    platform::{address, clock},
};

pub fn live(lobby: Lobby) -> AnyView {
    let Some(relay) = session::relay() else { return closed(lobby, NO_RELAY.into()) };
    seats().clear_old(clock::now());
    let Some(doors) = Doors::new(lobby) else {
        // With no room to return to, the table on this device takes over.
        Effect::new(move || lobby.choices.write().opponent = Opponent::Ash);
        return ().into_any();
    };
    let view = move || {
        let entry = doors.entry.get();
        untrack(|| entry.map_or_else(|why| closed(lobby, why), |it| room(it, lobby, &relay, doors)))
    };
    view.into_any()
}

fn room(kept: Kept, lobby: Lobby, relay: &Relay, doors: Doors) -> AnyView {
    address::show(&kept.room().fragment());
    let room = session::show(kept, relay);
    follow_choices(lobby, room);
    let rules = Memo::new(move |_| room.client.read().terms().rules);
    let relay = relay.clone();
    let view = move || {
        let (rules, relay) = (rules.get(), relay.clone());
        untrack(|| {
            let dealings = view! { <Dealings room relay doors /> }.into_any();
            with_rules!(rules, rules => table(rules, lobby, room, dealings))
        })
    };
    view.into_any()
}

/// A player's choice of game or mark is a proposal. Anyone else's springs back.
fn follow_choices(lobby: Lobby, room: Connection) {
    let wanted = Memo::new(move |_| {
        room.client.with(|client| (client.wanted_terms(), client.seat().unwrap_or(Seat::Guest)))
    });
    Effect::new(move || {
        let Choices { opponent, rules, mark } = lobby.choices.get_untracked();
        let is_wanted = lobby.is_wanted.get();
        if opponent != Opponent::Remote {
            return;
        }
        if is_wanted {
            room.handle(Event::Propose(Terms::giving(rules, wanted.get_untracked().1, mark)));
            lobby.is_wanted.set(false);
        }
        let (terms, seat) = wanted.get();
        lobby.choices.set(Choices { opponent, rules: terms.rules, mark: terms.mark(seat) });
    });
}

fn closed(lobby: Lobby, why: String) -> AnyView {
    view! {
        <div class="top"><scoreboard::Opponent lobby comment=|| None /></div>
        <p class="placeholder" role="alert">{why}</p>
    }
    .into_any()
}
