//! The verdict, with the game that proves it or the repairs.

use leptos::prelude::*;
use noughts::{
    Board, Game,
    app::link::Link,
    check::{Unreachable, Verdict},
    coach,
    words::sentence,
};

use super::checker::{Checker, tone};
use crate::{
    parts::{
        controls::{Button, LinkButton, Stepper},
        diagram::Diagram,
    },
    platform::focus,
};

const REPAIRS_ON_SHOW: usize = 6;

#[component]
pub fn Finding(checker: Checker) -> impl IntoView {
    let explained = |verdict: Verdict| {
        view! {
            <div class="card">
                <p class=tone(&verdict)>{format!("{}. ", verdict.title())}</p>
                {verdict.sentences().into_iter().map(|text| view! { <p>{text + " "}</p> }).collect_view()}
            </div>
        }
    };
    let game = move || checker.game().filter(|game| !game.moves().is_empty());
    let ways_on = move || {
        match checker.verdict.get() {
        None => view! {
            <p class="placeholder screen">
                "Set up a board, then check it. You get a game that reaches it, or the reason why none can."
            </p>
        }
        .into_any(),
        Some(Verdict::Reachable(proof)) => {
            view! { <LinkButton to=Link::Analyze(proof.history)>"Analyze this position"</LinkButton> }.into_any()
        }
        Some(Verdict::Unreachable(why)) => view! { <Repairs checker why /> }.into_any(),
    }
    };
    view! {
        <div class="verdict" role="status" aria-label="Verdict">{move || checker.verdict.get().map(explained)}</div>
        {move || game().map(|game| view! { <History game plies_shown=checker.plies_shown /> })}
        {ways_on}
    }
}

#[component]
fn History(game: Game, plies_shown: RwSignal<usize>) -> impl IntoView {
    let length = game.moves().len();
    let caption = move || match game.up_to(plies_shown.get()).turns().last() {
        Some(turn) => format!("Move {} of {length}: {}", turn.after.ply(), coach::move_told(turn)),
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
fn Repairs(checker: Checker, why: Unreachable) -> impl IntoView {
    let repair = |&board: &Board| {
        let text = sentence(why.describe_repair(board));
        let apply = move || {
            checker.open(board);
            focus::begin_board();
        };
        view! {
            <Button class="repair" name=format!("Repair: {text}") moves_on=true on_press=apply>
                <Diagram board /><span class="detail">{text}</span>
            </Button>
        }
    };
    let grid = |repairs: &[Board]| view! { <div class="repairs">{repairs.iter().map(repair).collect_view()}</div> };
    let (first, rest) = why.repairs.split_at(why.repairs.len().min(REPAIRS_ON_SHOW));
    view! {
        <div class="stack">
            <h2>"Nearest legal boards"</h2>
            {grid(first)}
            {(!rest.is_empty()).then(|| view! { <details><summary>"More repairs"</summary>{grid(rest)}</details> })}
        </div>
    }
}
