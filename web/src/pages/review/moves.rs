//! Ways to any move of the game.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::games::{Review, Step},
    words::capitalised,
};

use crate::parts::{controls::Button, diagram::Diagram, shown::Shown};

#[component]
pub fn Mistakes<G: Shown>(
    review: StoredValue<Review<G>>,
    ply: RwSignal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let review = review.read_value();
    let (voice, deciding) =
        (review.voice, review.deciding_mistake().filter(|_| review.game.winner().is_some()));
    let row = |step: Step<G::Move>| {
        let Step { ply: own, before, after, .. } = step;
        let still = G::still(review.game.up_to(own).board());
        let role = if deciding == Some(step) { " · decided the game" } else { "" };
        let title = capitalised(format!("{} mistake, move {own}", voice.whose(step.mark)));
        view! {
            <li>
                <Button class="move mistake" current=move || ply.get() == own on_press=move || on_choose.run(own)>
                    <span aria-hidden="true"><Diagram still /></span>
                    <span class="name">{title}</span>
                    <span class="detail">{format!(" From a {before} to a {after}{role}")}</span>
                </Button>
            </li>
        }
    };
    let rows: Vec<_> = review.mistakes().map(row).collect();
    review
        .other_mistakes()
        .next()
        .is_some()
        .then(|| view! { <div class="stack"><h2>"Mistakes"</h2><ol class="rows">{rows}</ol></div> })
}

#[component]
pub fn Strip<G: Shown>(
    review: StoredValue<Review<G>>,
    ply: RwSignal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let chip = |step: &Step<G::Move>| {
        let (class, symbol, state) = match step.leader() {
            Some(Mark::X) => ("chip x", "X", "X is winning"),
            Some(Mark::O) => ("chip o", "O", "O is winning"),
            None => ("chip", "=", "level"),
        };
        let (own, verdict) = (step.ply, if step.is_mistake() { ", a mistake" } else { "" });
        let (entry, is_mistake) = (G::entry(step.mark, step.choice), step.is_mistake());
        view! {
            <Button class current=move || ply.get() == own on_press=move || on_choose.run(own)>
                <span class="unseen">{format!("Move {own}, {entry}{verdict}: {state}")}</span>
                <span class="detail" aria-hidden="true">{own.to_string()}</span>
                <span class="name" aria-hidden="true">{symbol}</span>
                {is_mistake.then(|| view! { <span class="flag" aria-hidden="true">"!"</span> })}
            </Button>
        }
    };
    let chips: Vec<_> = review.read_value().steps.iter().map(chip).collect();
    (!chips.is_empty()).then(|| {
        view! {
            <div class="stack">
                <h2>"Who was winning"</h2>
                <div class="strip">{chips}</div>
                <p class="quiet">"After each move: X or O could force a win, or = neither could. A flag marks a mistake."</p>
            </div>
        }
    })
}
