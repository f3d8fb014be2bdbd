//! What the boards of all games share.

use leptos::prelude::*;
use noughts::{
    app::{
        games::{Coached, Proved},
        saved::Settings,
    },
    words::capitalised,
};
use web_sys::KeyboardEvent;

use super::{picture::Picture, shown::Shown};
use crate::{
    drawing::{self, Figure},
    platform::{
        events::on_window,
        keys::{self, Shortcut},
        sound, speech,
    },
    profile,
};

pub fn board<G: Shown>(
    picture: impl Fn() -> Picture<G> + Send + Sync + 'static,
    on_press: impl Fn(G::Move) + Send + Sync + 'static,
) -> AnyView {
    G::table(Memo::new(move |_| picture()), on_press.into())
}

/// Listens for the digits, and for the key that reads the board out.
pub fn take_shortcuts(
    settings: impl Fn() -> Option<Settings> + 'static,
    press: impl Fn(u8) + 'static,
    tell: impl Fn() -> String + 'static,
) {
    on_window("keydown", move |event: KeyboardEvent| {
        match settings().and_then(|settings| keys::shortcut(&event, settings)) {
            Some(Shortcut::Press(digit)) => press(digit),
            Some(Shortcut::ReadBoard) => speech::say(&tell()),
            None => return,
        }
        event.prevent_default();
    });
}

/// `Win in 2`, with its shape.
#[component]
pub fn ValueTag(proved: Proved) -> impl IntoView {
    view! {
        <span class=format!("value {}", proved.prospect())>
            <Figure markup=drawing::prospect(proved.prospect()) />
            {capitalised(proved)}
        </span>
    }
}

/// Sounds and announces the move that has just been played.
pub fn report_move(game: &impl Coached) {
    if let Some(told) = game.last_move_told() {
        speech::say(&told);
        if untrack(profile::settings).sounds {
            sound::of_last_move(game);
        }
    }
}
