//! The most recent matches, to reopen or share.

use leptos::prelude::*;
use noughts::app::{link::Link, series::Record};

use super::review::note_match;
use crate::{
    parts::{controls::LinkButton, diagram::Diagram},
    platform::clock,
    profile::Profile,
};

const LISTED: usize = 100;

#[component]
pub fn Matches() -> impl IntoView {
    let profile = Profile::here();
    let latest = Memo::new(move |_| {
        profile.series(|series| {
            series.records().iter().rev().take(LISTED).cloned().collect::<Vec<_>>()
        })
    });
    view! {
        <div class="sheet">
            <h1>"Recent matches"</h1>
            <Show when=move || latest.read().is_empty()>
                <p>"No matches yet. Each one that you finish will be here, to review or share."</p>
            </Show>
            <ol class="rows boards">
                <For each=move || latest.get() key=|record| record.played.id() children=|record| view! { <Row record /> } />
            </ol>
            <div class="row"><LinkButton to=Link::Play>"Back to the game"</LinkButton></div>
        </div>
    }
}

#[component]
fn Row(record: Record) -> impl IntoView {
    let Record { played, finished_at, .. } = record;
    let (id, game, choices) = (played.id(), played.game(), played.choices());
    let sides = match choices.opponent.bot() {
        Some(bot) => format!("{} against {bot}", choices.mark),
        None => choices.opponent.to_string(),
    };
    let practice = if played.is_practice() { " · practice" } else { "" };
    view! {
        <li>
            <Diagram board=game.position().board() />
            <div>
                <a class="name whole-row" id=format!("match-{}", id.0) href=Link::Review(game.clone()).to_string() on:click=move |_| note_match(id)>
                    {played.status()}
                </a>
                <p class="quiet">{format!("{sides} · {}{practice}", choices.rules)}</p>
                <p class="quiet">{clock::date_and_time(finished_at)}</p>
            </div>
        </li>
    }
}
