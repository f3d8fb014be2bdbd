//! A room's match, in any game.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        link::Link,
        room::{Client, Event},
        series::Playable,
    },
    words::sentence,
};

use super::{connection::Connection, requests::Requests};
use crate::{
    pages::play::{
        lobby::Lobby,
        scoreboard::{Opponent, Tally, Turn},
    },
    parts::{
        board::{board, report_move},
        controls::{Button, LinkButton},
        picture::Picture,
        shown::Shown,
    },
};

/// `dealings` comes last, under the note.
pub fn table<G: Shown<Rules = R>, R: Playable<Game = G>>(
    rules: R,
    lobby: Lobby,
    room: Connection,
    dealings: AnyView,
) -> AnyView {
    let client = room.client;
    let game = Memo::new(move |_| {
        client.read().game().narrowed::<G>().unwrap_or_else(|| rules.new_game(Mark::X))
    });
    Effect::new(move |shown: Option<()>| {
        game.track();
        shown.inspect(|()| report_move(&*game.read()));
    });

    // It lasts until the game that it is about changes.
    let refusal = RwSignal::new(None::<(G, String)>);
    let press = move |choice: G::Move| match game.get().play(choice) {
        Err(cause) if client.read().can_move() => refusal.set(Some((game.get(), sentence(cause)))),
        _ => (1..).zip(G::MOVES).filter(|(_, it)| **it == choice).for_each(|(number, _)| {
            room.handle(Event::Play(number));
        }),
    };
    let note = Memo::new(move |_| match refusal.get() {
        Some((about, text)) if about == game.get() => text,
        _ => client.read().note(),
    });
    let is_inviting = room.whether(|it| it.seat().is_some() && !it.kept().is_full());
    let is_playing = room.whether(|it| it.active_seat().is_some());
    let can_join = room.whether(Client::can_join);
    view! {
        <div class=move || if client.read().can_move() { "top" } else { "top not-yours" }>
            <Opponent lobby comment=move || Some(client.read().headline()) />
            <Turn game=move || game.get() status=move || client.read().status() />
        </div>
        {board(move || Picture::of_game(&game.get()), press)}
        <div class=move || if is_inviting.get() { "under live inviting" } else { "under live" }>
            <Tally columns=move || client.read().tally_columns() />
            <Requests room />
            <Show when=move || is_playing.get()><Actions room game /></Show>
            <Show when=move || can_join.get()>
                <Button primary=true moves_on=true on_press=move || room.handle(Event::Join)>"Join"</Button>
            </Show>
            <p class="note" role="status" aria-label="Connection">{note}</p>
            {dealings}
        </div>
    }
    .into_any()
}

/// In the places that they have in any other match. That of "Take back" is free for an answer.
#[component]
fn Actions<G: Shown>(room: Connection, game: Memo<G>) -> impl IntoView {
    let off = |name: &'static str| view! { <Button enabled=false on_press=|| ()>{name}</Button> };
    let answer = Memo::new(move |_| room.client.read().answer());
    let (can_offer, is_asked) = (room.whether(Client::can_offer), room.whether(Client::is_asked));
    view! {
        <div class="actions">
            <Show when=move || game.read().is_over() fallback=move || off("Hint")>
                <LinkButton to=move || Link::Review(game.get()).to_string()>"Review"</LinkButton>
            </Show>
            <Button
                moves_on=true
                primary=is_asked
                enabled=move || answer.read().is_some()
                on_press=move || answer.get().into_iter().for_each(|(_, press)| room.handle(press))
            >
                {move || answer.get().map_or("Take back", |(name, _)| name)}
            </Button>
            <Button primary=move || can_offer.get() && answer.read().is_none() enabled=can_offer on_press=move || room.handle(Event::Offer)>
                "New match"
            </Button>
        </div>
    }
}
