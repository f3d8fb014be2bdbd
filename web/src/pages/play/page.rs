use leptos::prelude::*;
use noughts::{
    Game, Rules,
    app::{
        link,
        series::{AnyRules, Opponent},
    },
    four,
};
use wasm_split_helpers::wasm_split;

use super::{choices::MatchChoices, hint, lobby::Lobby, table::table};
use crate::{
    chosen::Chosen,
    parts::lazy::{Fetched, Lazy},
    profile::Profile,
};

type Table = fn(Lobby) -> AnyView;

#[component]
pub fn Play(fragment: String, on_choose: Callback<()>) -> impl IntoView {
    let (last, own) = (Chosen::recall(), Profile::<Rules>::here());
    let mut choices = own.series(|series| series.current().choices().widened());
    if last.is_four || link::is_four(&fragment) {
        choices.rules = AnyRules::Four;
    }
    if last.is_by_link || link::room(&fragment).is_some() {
        choices.opponent = Opponent::Remote;
    }
    let lobby = Lobby::new(choices);
    let chosen = Memo::new(move |_| {
        let choices = lobby.choices.get();
        Chosen::of(choices.rules, choices.opponent == Opponent::Remote)
    });
    let table = move || {
        let chosen = chosen.get();
        chosen.keep();
        on_choose.run(());
        let render = move |table: Table| table(lobby);
        untrack(|| match chosen {
            Chosen { is_four: true, .. } => view! { <Lazy fetch=four_table render /> }.into_any(),
            _ => table::<Game>(lobby, hint::fetched_card),
        })
    };
    view! {
        <div class="arena play">
            <h1 class="unseen">"Play"</h1>
            {table}
            <MatchChoices lobby />
        </div>
    }
}

#[wasm_split(four, fallible)]
fn four_table() -> Fetched<Table> {
    Ok(|lobby| table::<four::Game>(lobby, hint::card))
}
