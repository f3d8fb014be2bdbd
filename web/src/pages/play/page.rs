use leptos::{prelude::*, task::spawn_local};
use noughts::{
    Game, Rules,
    app::{
        link::{self, Link},
        room::LAST_ROOM,
        saved::Shelf,
        series::{AnyRules, Opponent},
    },
    four,
};
use wasm_split_helpers::wasm_split;

use super::{choices::match_choices, hint, live, lobby::Lobby, table::table};
use crate::{
    chosen::Chosen,
    parts::lazy::{Fetched, Lazy},
    platform::{address, storage::Storage},
    profile::Profile,
};

type Part = fn(Lobby) -> AnyView;

#[component]
pub fn Play(fragment: String, on_choose: Callback<()>) -> impl IntoView {
    let (last, own) = (Chosen::recall(), Profile::<Rules>::here());
    let mut choices = own.series(|series| series.current().choices().widened());
    let (own_rules, linked) = (choices.rules, link::rules(&fragment));
    choices.rules =
        linked.unwrap_or(if last.game == own_rules.game() { own_rules } else { last.game });
    if last.is_by_link && linked.is_none() || link::is_invitation(&fragment) {
        choices.opponent = Opponent::Remote;
    }
    // The rule sets of one game share a table, which may have to turn.
    let must_turn =
        linked.is_some_and(|rules| rules != own_rules && rules.game() == own_rules.game());
    let lobby = Lobby::new(choices, must_turn && choices.opponent != Opponent::Remote);
    let chosen = Memo::new(move |_| {
        let choices = lobby.choices.get();
        Chosen::of(choices.rules, choices.opponent == Opponent::Remote)
    });
    Effect::new(move || {
        chosen.get().keep();
        on_choose.run(());
        // Or else a reload would undo the choice.
        if !chosen.get().is_by_link && address::fragment().contains('?') {
            address::show(&<Link>::Play);
        }
    });
    // One table by link serves every game.
    let kind = Memo::new(move |_| (!chosen.get().is_by_link).then(|| chosen.get().game));
    let table = move || {
        let (game, render) = (kind.get(), move |table: Part| table(lobby));
        untrack(|| match game {
            None => view! { <Lazy fetch=live_table render /> }.into_any(),
            Some(AnyRules::Four) => view! { <Lazy fetch=four_table render /> }.into_any(),
            Some(AnyRules::Three(_)) => table::<Game>(lobby, hint::fetched_card),
        })
    };
    view! {
        <div class="arena play">
            <h1 class="unseen">"Play"</h1>
            {table}
            <Lazy fetch=fetch_choices render=move |show: Part| show(lobby) />
        </div>
    }
}

/// The first move needs none of them.
#[wasm_split(choices, fallible)]
fn fetch_choices() -> Fetched<Part> {
    Ok(match_choices)
}

#[wasm_split(four, fallible)]
fn four_table() -> Fetched<Part> {
    Ok(|lobby| table::<four::Game>(lobby, hint::card))
}

#[wasm_split(live, fallible)]
fn live_table() -> Fetched<Part> {
    Ok(live::live)
}

#[wasm_split(live, fallible)]
fn live_session() -> Fetched<fn()> {
    Ok(live::resume)
}

/// Reconnects to a friend after a reload on another page, so that no result is missed.
pub fn resume_by_link() {
    if Storage::Local.get(LAST_ROOM).is_some() {
        spawn_local(async { _ = live_session().await.map(|resume| resume()) });
    }
}
