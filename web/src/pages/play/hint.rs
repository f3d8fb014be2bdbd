use leptos::prelude::*;
use noughts::{
    Game,
    app::{games::Ruled, series::Match},
};
use wasm_split_helpers::wasm_split;

use crate::{
    parts::{
        coach::{Coach, CoachCard, PlanRules, Point},
        lazy::{Fetched, Lazy},
        picture::Picture,
        shown::Shown,
    },
    platform::{focus, speech},
};

/// What a hint has put on the board.
pub type Sketch<G> = RwSignal<Option<Picture<G>>>;
pub type Card<G> = fn(Match<<G as Ruled>::Rules>, Sketch<G>, Callback<()>) -> AnyView;

/// A hint in words. It draws its reason through `sketch`, and calls `on_given` once there is one.
pub fn card<G: Shown>(
    played: Match<G::Rules>,
    sketch: Sketch<G>,
    on_given: Callback<()>,
) -> AnyView {
    let (game, voice) = (played.game().clone(), played.voice());
    let hint = Memo::new(move |_| played.game().hint(voice, G::ORACLE));
    Effect::new(move || {
        if let Some(hint) = hint.get() {
            speech::say(&hint.text);
            untrack(|| on_given.run(()));
        }
        focus::show(".coach");
    });
    let coach = Coach::new(move || Point::new(&game, String::new(), hint.get(), voice));
    Effect::new(move || sketch.set(Some(coach.picture())));
    view! { <CoachCard coach name="Hint" /><PlanRules coach /> }.into_any()
}

/// [`card`], which keeps the 3 by 3 coach out of the first download.
pub fn fetched_card(played: Match, sketch: Sketch<Game>, on_given: Callback<()>) -> AnyView {
    let render = move |card: Card<Game>| card(played.clone(), sketch, on_given);
    view! { <Lazy fetch render /> }.into_any()
}

#[wasm_split(pages, fallible)]
fn fetch() -> Fetched<Card<Game>> {
    Ok(card)
}
