//! Finds the room to show: the one linked to, chosen, or last played in.

use leptos::prelude::*;
use noughts::app::{
    room::{AnyGame, Kept, NO_RELAY, Relay, RoomId, Secret, Terms},
    series::{AnyRules, Choices, Opponent},
};

use super::{
    connection::{Connection, seats},
    table::table,
};
use crate::{
    pages::play::{lobby::Lobby, scoreboard},
    platform::{address, clock, focus},
};

const NO_SECRET: &str = "This browser cannot make the secret that keeps a seat yours.";

/// A seat, or why there is none.
type Entry = Result<Kept, String>;

pub fn live(lobby: Lobby) -> AnyView {
    lobby.reset.set(None);
    let named = focus::find("meta[name=relay]").and_then(|meta| meta.get_attribute("content"));
    let Some(relay) = named.and_then(|content| Relay::read(&content)) else {
        return closed(lobby, NO_RELAY.into());
    };

    let entry = RwSignal::new(if lobby.is_wanted.get() { None } else { arrival() });
    Effect::new(move || {
        let Choices { opponent, rules, mark } = lobby.choices.get_untracked();
        if lobby.is_wanted.get() && opponent == Opponent::Remote {
            entry.set(Some(secret().map(|secret| seats().choose(rules, mark, secret))));
            lobby.is_wanted.set(false);
        } else if entry.read_untracked().is_none() {
            // With no room to return to, the table on this device takes over.
            lobby.choices.write().opponent = Opponent::Ash;
        }
    });
    let invite_anew = Callback::new(move |()| {
        let Choices { rules, mark, .. } = lobby.choices.get();
        entry.set(Some(secret().map(|secret| Kept::host(Terms { rules, host: mark }, secret))));
    });

    let enter = move |kept: Kept| {
        address::show(&kept.room().fragment());
        let (rules, room) = (kept.room().terms().rules, Connection::open(kept, &relay));
        match rules {
            AnyRules::Three(_) => table(lobby, room, relay.clone(), invite_anew, AnyGame::three),
            AnyRules::Four => table(lobby, room, relay.clone(), invite_anew, AnyGame::four),
        }
    };
    let view = move || {
        entry.get().map(|entry| untrack(|| entry.map_or_else(|why| closed(lobby, why), &enter)))
    };
    view.into_any()
}

fn arrival() -> Option<Entry> {
    let Some(room) = RoomId::invited_by(&address::fragment()) else {
        return seats().last().map(Ok);
    };
    let visit = |room| seats().visit(room, secret()?).map_err(|why| why.to_string());
    Some(room.map_err(|why| why.to_string()).and_then(visit))
}

fn secret() -> Result<Secret, String> {
    clock::secret().map(Secret::new).ok_or_else(|| NO_SECRET.into())
}

fn closed(lobby: Lobby, why: String) -> AnyView {
    view! {
        <div class="top"><scoreboard::Opponent lobby comment=|| None /></div>
        <p class="placeholder" role="alert">{why}</p>
    }
    .into_any()
}
