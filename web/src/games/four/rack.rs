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
        let is_last = places_played(&picture).last() == Some(&place);
        match picture.solid().get(place) == picture.board.get(place) {
            true if is_last => "place last",
            true => "place",
            false => "place faded",
        }
    };
    let disc = move || picture.read().board.get(place).map(drawing::four::disc).unwrap_or_default();
    view! {
        <span class=class style=("--fall", (7 - place.row()).to_string())><Figure class="layer" markup=disc /></span>
    }
}

pub fn places_played(picture: &Picture) -> Vec<Place> {
    let turns = picture.game.iter().flat_map(Game::turns);
    turns.filter_map(|turn| turn.before.landing(turn.column)).collect()
}
