use std::cmp::Reverse;

use leptos::prelude::*;
use noughts::{app::games::Proved, coach::Voice};

use super::analysis::Analysis;
use crate::{
    parts::{board::ValueTag, controls::Button, shown::Shown},
    platform::focus,
};

/// Every move with its reason, once all are proved.
#[component]
pub fn Moves<G: Shown>(analysis: Analysis<G>) -> impl IntoView {
    let Analysis { shown, considered, .. } = analysis;
    let rows = Memo::new(move |_| with_reasons(&shown.get()));
    let row = move |(choice, proved, detail): (G::Move, Proved, String)| {
        let play = move || {
            analysis.press(choice);
            focus::begin_board();
        };
        let consider = move |choice| {
            if considered.get_untracked() != choice {
                considered.set(choice);
            }
        };
        view! {
            <li
                on:mousemove=move |_| consider(Some(choice))
                on:focusin=move |_| consider(Some(choice))
                on:mouseleave=move |_| consider(None)
                on:focusout=move |_| consider(None)
            >
                <Button class="move" moves_on=true on_press=play>
                    <span class="number">{format!("{choice} ")}</span>
                    <span><ValueTag proved /><span class="quiet">{format!(" · {}", G::label(choice))}</span></span>
                    <span class="detail">{detail}</span>
                </Button>
            </li>
        }
    };
    let list = move || match rows.get() {
        Some(rows) => {
            view! { <ol class="rows">{rows.into_iter().map(row).collect_view()}</ol> }.into_any()
        }
        None => pending(&*shown.read()).into_any(),
    };
    view! {
        <Show when=move || !shown.read().is_over() && (rows.read().is_some() || !G::is_oracle_stuck())>
            <div class="stack">
                <h2>{move || format!("Moves for {}", shown.read().turn())}</h2>
                {list}
            </div>
        </Show>
    }
}

/// It keeps the list's room, so that what is below does not jump when the solver answers.
fn pending<G: Shown>(game: &G) -> impl IntoView + use<G> {
    let row = |choice: G::Move| {
        view! { <div class="move"><span class="number">{choice.to_string()}</span></div> }
    };
    view! { <div class="rows pending" aria-hidden="true">{game.legal_moves().map(row).collect_view()}</div> }
}

/// From the best to the worst. A reason that several share is given once, with the first of them.
fn with_reasons<G: Shown>(game: &G) -> Option<Vec<(G::Move, Proved, String)>> {
    let row = |choice| {
        let reason = game.brief(choice, Voice::default(), G::ORACLE)?.text;
        Some((choice, game.proved(choice, G::ORACLE)?, format!(" {reason}")))
    };
    let mut rows = game.legal_moves().map(row).collect::<Option<Vec<_>>>()?;
    rows.sort_by_key(|(_, proved, _)| Reverse(proved.value()));
    let mut given = Vec::new();
    for (.., reason) in &mut rows {
        if given.contains(reason) { reason.clear() } else { given.push(reason.clone()) }
    }
    Some(rows)
}
