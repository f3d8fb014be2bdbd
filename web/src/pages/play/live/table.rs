//! A room's match, in any game.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        link::Link,
        room::{Event, Finished, Relay, Seat},
        series::{self, Choices, Match, Playable, Record},
    },
    words::sentence,
};

use super::{connection::Connection, doors::Doors, invitation::Invitation};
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
    platform::{address, clock},
    profile::Profile,
};

pub fn table<G: Shown<Rules = R>, R: Playable<Game = G>>(
    rules: R,
    lobby: Lobby,
    room: Connection,
    relay: Relay,
    doors: Doors,
) -> AnyView {
    let client = room.client;
    let game = Memo::new(move |_| {
        client.read().game().narrowed::<G>().unwrap_or_else(|| rules.new_game(Mark::X))
    });
    let mark = Memo::new(move |_| client.read().mark());
    Effect::new(move || {
        let terms = client.read_untracked().room().terms();
        let mark = mark.get().unwrap_or(terms.mark(Seat::Guest));
        lobby.choices.set(Choices { opponent: series::Opponent::Remote, rules: terms.rules, mark });
    });
    Effect::new(move |shown: Option<()>| {
        game.track();
        shown.inspect(|()| report_move(&*game.read()));
    });
    keep_records::<G>(room);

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
    let invitation = Memo::new(move |_| client.read().invitation(&relay, &address::full(&"")));
    let is_full = Memo::new(move |_| client.read().kept().is_full());
    let is_inviting = move || mark.get().is_some() && !is_full.get();
    view! {
        <div class=move || if client.read().can_move() { "top" } else { "top not-yours" }>
            <Opponent lobby comment=move || Some(client.read().situation().summary()) />
            <Turn game=move || game.get() status=move || client.read().status() />
        </div>
        {board(move || Picture::of_game(&game.get()), press)}
        <div class=move || if is_inviting() { "under live inviting" } else { "under live" }>
            <Tally columns=move || client.read().tally_columns() />
            <Actions room game />
            <p class="note" role="status" aria-label="Connection">{note}</p>
            <Invitation invitation is_full doors />
        </div>
    }
    .into_any()
}

/// In the places that they have in any other match.
#[component]
fn Actions<G: Shown>(room: Connection, game: Memo<G>) -> impl IntoView {
    let off = |name: &'static str| view! { <Button enabled=false on_press=|| ()>{name}</Button> };
    let can_offer = Memo::new(move |_| room.client.read().can_offer());
    view! {
        <div class="actions">
            <Show when=move || game.read().is_over() fallback=move || off("Hint")>
                <LinkButton to=move || Link::Review(game.get()).to_string()>"Review"</LinkButton>
            </Show>
            {off("Take back")}
            <Button primary=can_offer enabled=can_offer on_press=move || room.handle(Event::Offer)>"New match"</Button>
        </div>
    }
}

fn keep_records<G: Shown>(Connection { client, .. }: Connection) {
    let profile = Profile::<G::Rules>::by_link();
    let own = Memo::new(move |_| Some((client.read().mark()?, client.read().finished().count())));
    Effect::new(move || {
        let Some((mark, 1..)) = own.get() else { return };
        let record = |Finished { id, game }| {
            let game = game.narrowed::<G>()?;
            let choices = Choices { opponent: series::Opponent::Remote, rules: game.rules(), mark };
            Some(Record {
                played: Match::of(id, choices, game),
                finished_at: clock::now(),
                reset: false,
            })
        };
        let records: Vec<_> = client.read_untracked().finished().filter_map(record).collect();
        profile.record(|saved| records.into_iter().for_each(|record| saved.add_record(record)));
    });
}
