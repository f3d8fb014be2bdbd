//! Ways to any move of the game.

use leptos::prelude::*;
use noughts::{
    Mark,
    coach::{Grade, Review},
    words::capitalised,
};

use crate::parts::{controls::Button, diagram::Diagram};

#[component]
pub fn Mistakes(
    review: StoredValue<Review>,
    ply: RwSignal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let review = review.read_value();
    let (voice, deciding) =
        (review.voice(), review.deciding_move().filter(|_| review.winner().is_some()));
    let row = |grade: Grade| {
        let (own, Grade { before, after, .. }) = (usize::from(grade.ply), grade);
        let role = if deciding == Some(grade) { " · decided the game" } else { "" };
        let title = capitalised(format!("{} mistake, move {own}", voice.whose(grade.mark)));
        view! {
            <li>
                <Button class="move mistake" current=move || ply.get() == own on_press=move || on_choose.run(own)>
                    <span aria-hidden="true"><Diagram board=grade.why.turn().after.board() /></span>
                    <span class="name">{title}</span>
                    <span class="detail">{format!(" From a {before} to a {after}{role}")}</span>
                </Button>
            </li>
        }
    };
    let rows: Vec<_> = review.mistakes().map(row).collect();
    (rows.len() > 1)
        .then(|| view! { <div class="stack"><h2>"Mistakes"</h2><ol class="rows">{rows}</ol></div> })
}

#[component]
pub fn Strip(
    review: StoredValue<Review>,
    ply: RwSignal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let chip = |&grade: &Grade| {
        let (class, symbol, state) = match grade.leader() {
            Some(Mark::X) => ("chip x", "X", "X is winning"),
            Some(Mark::O) => ("chip o", "O", "O is winning"),
            None => ("chip", "=", "level"),
        };
        let (own, verdict) =
            (usize::from(grade.ply), if grade.is_mistake() { ", a mistake" } else { "" });
        view! {
            <Button class current=move || ply.get() == own on_press=move || on_choose.run(own)>
                <span class="unseen">{format!("Move {own}, {} on {}{verdict}: {state}", grade.mark, grade.square)}</span>
                <span class="detail" aria-hidden="true">{own.to_string()}</span>
                <span class="name" aria-hidden="true">{symbol}</span>
                {grade.is_mistake().then(|| view! { <span class="flag" aria-hidden="true">"!"</span> })}
            </Button>
        }
    };
    let chips: Vec<_> = review.read_value().grades().iter().map(chip).collect();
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
