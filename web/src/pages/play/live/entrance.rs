//! Shows a room's table, or why there is none.

use leptos::prelude::*;
use noughts::{
    app::{
        room::{Kept, NO_RELAY, Relay},
        series::Opponent,
    },
    with_rules,
};

use super::{connection::Connection, doors::Doors, table::table};
use crate::{
    pages::play::{lobby::Lobby, scoreboard},
    platform::{address, focus},
};

pub fn live(lobby: Lobby) -> AnyView {
    let named = focus::find("meta[name=relay]").and_then(|meta| meta.get_attribute("content"));
    let Some(relay) = named.and_then(|content| Relay::read(&content)) else {
        return closed(lobby, NO_RELAY.into());
    };

    let doors @ Doors { entry, .. } = Doors::new(lobby);
    Effect::new(move || {
        if lobby.is_wanted.get() && lobby.choices.get_untracked().opponent == Opponent::Remote {
            doors.follow_choices();
            lobby.is_wanted.set(false);
        } else if entry.read_untracked().is_none() {
            // With no room to return to, the table on this device takes over.
            lobby.choices.write().opponent = Opponent::Ash;
        }
    });

    let enter = move |kept: Kept| {
        address::show(&kept.room().fragment());
        let (rules, room) = (kept.room().terms().rules, Connection::open(kept, &relay));
        with_rules!(rules, rules => table(rules, lobby, room, relay.clone(), doors))
    };
    let view = move || {
        entry.get().map(|entry| untrack(|| entry.map_or_else(|why| closed(lobby, why), &enter)))
    };
    view.into_any()
}

fn closed(lobby: Lobby, why: String) -> AnyView {
    view! {
        <div class="top"><scoreboard::Opponent lobby comment=|| None /></div>
        <p class="placeholder" role="alert">{why}</p>
    }
    .into_any()
}
