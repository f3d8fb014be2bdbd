//! What stands around the board: who is playing, whose turn it is, and the tally.

use leptos::prelude::*;
use noughts::app::games::Coached;

use super::lobby::Lobby;
use crate::{
    drawing::{self, Figure},
    parts::controls::{Button, Thinking},
};

/// The opponent's face, and what it says. On a phone the face opens the choices.
#[component]
pub fn Opponent(
    lobby: Lobby,
    #[prop(into)] comment: Signal<Option<String>>,
    #[prop(optional, into)] is_thinking: Signal<bool>,
) -> impl IntoView {
    let choices = move || lobby.choices.get();
    let face = move || drawing::face(choices().opponent);
    let name = move || match (choices().opponent.level(), lobby.ladder.get()) {
        (Some(level), Some((rung, _))) => format!("{level} · {}", rung.best_told()),
        _ => choices().opponent.to_string(),
    };
    let description =
        move || match choices().opponent.level().filter(|_| lobby.ladder.read().is_some()) {
            Some(level) => level.description(),
            None => choices().rules.description(choices().opponent).into(),
        };
    let comment = Memo::new(move |_| comment.get());
    let filler = move || match comment.get() {
        Some(_) => None,
        None if is_thinking.get() => Some(Thinking().into_any()),
        None => Some(view! { <span class="detail">{description}</span> }.into_any()),
    };
    view! {
        <div class="opponent">
            <Button class="portrait opener" name="Change opponent, rules or mark" moves_on=true on_press=move || lobby.is_open.set(true)>
                <Figure class="face" markup=face />
                <span>"Change"</span>
            </Button>
            <Figure class="face wide" markup=face />
            <div class="speech">
                <span class="name">{name}</span>
                <div role="log" aria-label="Comment">{move || comment.get().map(|text| view! { <span>{text}</span> })}</div>
                {filler}
            </div>
        </div>
    }
}

#[component]
pub fn Turn<G: Coached>(
    game: impl Fn() -> G + Copy + Send + Sync + 'static,
    #[prop(into)] status: Signal<String>,
) -> impl IntoView {
    let side = move || game().outcome().map_or(Some(game().turn()), |outcome| outcome.winner());
    let status = Memo::new(move |_| status.get());
    view! {
        <div class="turn">
            <Figure class="side" markup=move || side().map(drawing::mark).unwrap_or_default() />
            <div role="status" aria-label="Match"><span>{status}</span></div>
            <span class="detail">{move || game().move_count().unwrap_or_default()}</span>
        </div>
    }
}

#[component]
pub fn Tally(#[prop(into)] columns: Signal<[(&'static str, u32); 3]>) -> impl IntoView {
    let columns = Memo::new(move |_| columns.get());
    let column = |(name, count): (&'static str, u32)| {
        view! {
            <div>
                <span class="detail" data-heading=name>{name}</span>" "<span class="name">{count.to_string()}</span>" "
            </div>
        }
    };
    view! { <div class="tally" role="group" aria-label="Tally">{move || columns.get().into_iter().map(column).collect_view()}</div> }
}
