//! The most recent matches of every kind, to reopen or share.

use std::cmp::Reverse;

use leptos::prelude::*;
use noughts::{
    Game, Rules,
    app::{
        games::Taught,
        link::Link,
        series::{FourInARow, MatchId, Opponent, Playable, Record},
    },
    four,
    words::grouped,
};

use super::review::note_match;
use crate::{
    parts::{
        controls::{Button, LinkButton},
        diagram::{Diagram, Drawn, Still},
    },
    platform::{clock, place},
    profile::Profile,
};

const AT_A_TIME: usize = 100;

#[derive(Clone)]
struct Listed {
    id: MatchId,
    finished_at: u64,
    still: Still,
    link: String,
    result: String,
    detail: String,
    note: fn(MatchId),
}

#[component]
pub fn Matches() -> impl IntoView {
    let wanted = place::kept("matches/listed".into(), AT_A_TIME);
    let (three, four) = (latest::<Game>(wanted), latest::<four::Game>(wanted));
    let all = move || {
        let mut all = [three(), four()].concat();
        all.sort_by_key(|listed| Reverse(listed.finished_at));
        all.truncate(wanted.get());
        all
    };
    let total = Memo::new(move |_| count::<Rules>() + count::<FourInARow>());
    let so_far = move || {
        format!(
            "These are the latest {} of your {} matches.",
            grouped(wanted.get() as u64),
            grouped(total.get() as u64)
        )
    };
    view! {
        <div class="sheet">
            <h1>"Recent matches"</h1>
            <Show when=move || total.get() == 0>
                <p>"No matches yet. Each one that you finish will be here, to review or share."</p>
            </Show>
            <ol class="rows boards">
                <For each=all key=|listed| listed.id children=|listed| view! { <Row listed /> } />
            </ol>
            <Show when=move || { total.get() > wanted.get() }>
                <p class="quiet" role="status" aria-label="Listed">{so_far}</p>
                <div class="row"><Button moves_on=true on_press=move || *wanted.write() += AT_A_TIME>"Show more"</Button></div>
            </Show>
            <div class="row"><LinkButton to={<Link>::Play.to_string()}>"Back to the game"</LinkButton></div>
        </div>
    }
}

fn count<R: Playable>() -> usize {
    Profile::<R>::both().iter().map(|profile| profile.series(|it| it.records().len())).sum()
}

/// Follows the latest matches of one game, here and by link.
fn latest<G: Taught + Drawn>(wanted: RwSignal<usize>) -> impl Fn() -> Vec<Listed> + Copy {
    let profiles = Profile::<G::Rules>::both();
    let records = Memo::new(move |_| {
        let latest = |profile: Profile<G::Rules>| {
            profile.series(|it| {
                it.records().iter().rev().take(wanted.get()).cloned().collect::<Vec<_>>()
            })
        };
        profiles.map(latest).concat()
    });
    move || records.get().into_iter().map(listed::<G>).collect()
}

fn listed<G: Taught + Drawn>(record: Record<G::Rules>) -> Listed {
    let Record { played, finished_at, .. } = record;
    let (game, choices) = (played.game(), played.choices());
    let sides = match choices.opponent {
        Opponent::Friend => choices.opponent.to_string(),
        Opponent::Remote => format!("{} against a friend by link", choices.mark),
        Opponent::Ladder(level) => {
            format!("{} against level {} of the ladder", choices.mark, level.number())
        }
        bot => format!("{} against {bot}", choices.mark),
    };
    let practice = if played.is_practice() { " · practice" } else { "" };
    Listed {
        id: played.id(),
        finished_at,
        still: G::still(game.board()),
        link: Link::Review(game.clone()).to_string(),
        result: played.status(),
        detail: format!("{sides} · {}{practice}", choices.rules),
        note: note_match::<G::Rules>,
    }
}

#[component]
fn Row(listed: Listed) -> impl IntoView {
    let Listed { id, finished_at, still, link, result, detail, note } = listed;
    view! {
        <li>
            <Diagram still />
            <div>
                <a class="name whole-row" id=format!("match-{}", id.0) href=link on:click=move |_| note(id)>{result}</a>
                <p class="quiet">{detail}</p>
                <p class="quiet">{clock::date_and_time(finished_at)}</p>
            </div>
        </li>
    }
}
