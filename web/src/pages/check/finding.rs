//! The verdict, with the game that proves it or the repairs.

use leptos::prelude::*;
use noughts::{
    app::{games, link::Link},
    words::sentence,
};

use super::checker::{Checker, tone};
use crate::{
    parts::{
        controls::{Button, LinkButton, Stepper},
        diagram::Diagram,
        shown::Shown,
    },
    platform::focus,
};

const REPAIRS_ON_SHOW: usize = 6;

#[component]
pub fn Finding<G: Shown>(checker: Checker<G>) -> impl IntoView {
    let explained = |verdict: games::Finding<G>| {
        view! {
            <div class="card">
                <p class=tone(&verdict)>{format!("{}. ", verdict.title)}</p>
                {verdict.sentences.into_iter().chain(verdict.caption).map(|text| view! { <p>{text + " "}</p> }).collect_view()}
            </div>
        }
    };
    let game = move || checker.game().filter(|game| !game.moves().is_empty());
    let ways_on = move || {
        match checker.finding.get() {
        None => view! {
            <p class="placeholder screen">
                "Set up a board, then check it. You get a game that reaches it, or the reason why none can."
            </p>
        }
        .into_any(),
        Some(games::Finding { is_reachable: true, history: Some(game), .. }) => {
            view! { <LinkButton to=Link::Analyze(game).to_string()>"Analyze this position"</LinkButton> }.into_any()
        }
        Some(games::Finding { repairs, .. }) if repairs.is_empty() => {
            view! { <p class="quiet">"No change to one place makes it a legal board."</p> }.into_any()
        }
        Some(games::Finding { repairs, .. }) => view! { <Repairs checker repairs /> }.into_any(),
    }
    };
    view! {
        <div class="verdict" role="status" aria-label="Verdict">{move || checker.finding.get().map(explained)}</div>
        {move || game().map(|game| view! { <History game plies_shown=checker.plies_shown /> })}
        {ways_on}
    }
}

#[component]
fn History<G: Shown>(game: G, plies_shown: RwSignal<usize>) -> impl IntoView {
    let length = game.moves().len();
    let caption = move || match game.up_to(plies_shown.get()).last_move_told() {
        Some(told) => format!("Move {} of {length}: {told}", plies_shown.get()),
        None => "Before the first move.".into(),
    };
    let step_to = move |plies| {
        plies_shown.set(plies);
        focus::show(".board");
    };
    view! {
        <div class="stack screen history">
            <div class="row fill"><Stepper at=plies_shown last=length on_step=step_to /></div>
            <p class="quiet" role="status" aria-label="History">{caption}</p>
        </div>
    }
}

#[component]
fn Repairs<G: Shown>(checker: Checker<G>, repairs: Vec<(G::Board, String)>) -> impl IntoView {
    let repair = |(board, change): &(G::Board, String)| {
        let (board, text) = (*board, sentence(change));
        let apply = move || {
            checker.open(board);
            focus::begin_board();
        };
        view! {
            <Button class="repair" name=format!("Repair: {text}") moves_on=true on_press=apply>
                <Diagram still=G::still(board) /><span class="detail">{text}</span>
            </Button>
        }
    };
    let grid = |repairs: &[_]| view! { <div class="repairs">{repairs.iter().map(repair).collect_view()}</div> };
    let (first, rest) = repairs.split_at(repairs.len().min(REPAIRS_ON_SHOW));
    view! {
        <div class="stack">
            <h2>"Nearest legal boards"</h2>
            {grid(first)}
            {(!rest.is_empty()).then(|| view! { <details><summary>"More repairs"</summary>{grid(rest)}</details> })}
        </div>
    }
}
