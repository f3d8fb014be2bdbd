use leptos::prelude::*;
use noughts::{app::series::Match, coach};
use wasm_split_helpers::wasm_split;

use crate::{
    parts::{
        coach::{Coach, CoachCard, Point},
        lazy::{Fetched, Lazy},
        picture::Picture,
    },
    platform::{focus, speech},
};

type Sketch = RwSignal<Option<Picture>>;

/// A hint in words. It draws its reason through `sketch`.
#[component]
pub fn Hint(played: Match, sketch: Sketch) -> impl IntoView {
    sketch.set(None);
    view! { <Lazy fetch render=move |card: Card| card(&played, sketch) /> }
}

type Card = fn(&Match, Sketch) -> AnyView;

#[wasm_split(pages, fallible)]
fn fetch() -> Fetched<Card> {
    Ok(card)
}

fn card(played: &Match, sketch: Sketch) -> AnyView {
    let Some(hint) = coach::hint(played.game().position()) else { return ().into_any() };
    let point = Point {
        picture: Picture::of_game(played.game()),
        signs: hint.preview(),
        detail: hint.advice(played.voice()),
        story: coach::story(hint.position),
        voice: played.voice(),
        ..Point::default()
    };
    speech::say(&point.detail);
    focus::show(".coach");
    let coach = Coach::new(move || point.clone());
    Effect::new(move || sketch.set(Some(coach.picture())));
    view! { <CoachCard coach name="Hint" /> }.into_any()
}
