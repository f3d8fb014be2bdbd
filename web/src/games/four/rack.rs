//! What the board and the editor of Four in a Row both draw.

use leptos::prelude::*;
use noughts::four::{Game, Place};

use crate::{
    drawing::{self, Figure},
    parts::picture,
    platform::events::announce,
};

pub type Picture = picture::Picture<Game>;

/// The frame, with the children in it and the lines and signs over them.
#[component]
pub fn Rack(picture: Memo<Picture>, children: Children) -> impl IntoView {
    // Now that the game has been chosen, its files are worth keeping for use offline.
    announce("noughts-four");
    view! {
        <div class="rack">
            <Figure class="layer" markup=drawing::four::frame() />
            {children()}
            <Figure class="layer" markup=move || drawing::four::strikes(picture.read().solid()) />
            <Figure
                class="layer signs"
                markup=move || picture.read().signs.clone()
                label=move || picture.read().signs_told.clone()
            />
        </div>
    }
}

#[component]
pub fn Disc(picture: Memo<Picture>, place: Place) -> impl IntoView {
    let class = move || {
        let picture = picture.read();
        match picture.solid().get(place) {
            mark if mark != picture.board.get(place) => "place faded",
            Some(_) if places_played(&picture).last() == Some(&place) => "place last",
            _ => "place",
        }
    };
    let mark = Memo::new(move |_| picture.read().board.get(place));
    let disc = move || {
        mark.get().map(|it| view! { <Figure class="layer" markup=drawing::four::disc(it) /> })
    };
    view! { <span class=class style=("--fall", (7 - place.row()).to_string())>{disc}</span> }
}

pub fn places_played(picture: &Picture) -> Vec<Place> {
    let turns = picture.game.iter().flat_map(Game::turns);
    turns.filter_map(|turn| turn.before.landing(turn.column)).collect()
}
