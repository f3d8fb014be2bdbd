//! A board of Four in a Row on which any place can be set. Nothing falls.

use leptos::prelude::*;
use noughts::{
    Mark,
    four::{Column, Place, coach},
    words::capitalised,
};
use web_sys::KeyboardEvent;

use super::rack::{Disc, Picture, Rack, places_played};
use crate::{
    parts::{board::take_shortcuts, diagram::Axis},
    platform::{focus, keys},
    profile,
};

pub const ROW_NUMBERS: &[&str] = &["6", "5", "4", "3", "2", "1"];

#[component]
pub fn Editor(picture: Memo<Picture>, on_press: Callback<(Place,)>) -> impl IntoView {
    // The board is one stop for Tab, and the arrows move about in it.
    let stop = RwSignal::new(Place::at(Column::CENTRE, 1));
    take_shortcuts(
        || Some(profile::settings()),
        // A digit goes to the foot of its column.
        |digit| _ = Column::new(digit).and_then(|column| Place::at(column, 1)).map(go_to),
        move || coach::board_told(picture.read().board),
    );
    let on_key = move |event: KeyboardEvent| {
        let (Some((right, down)), Some(from)) = (keys::arrow(&event), stop.get()) else { return };
        event.prevent_default();
        let column = Column::new(from.column().number().wrapping_add_signed(right));
        let to = column.and_then(|column| Place::at(column, from.row().wrapping_add_signed(-down)));
        go_to(to.unwrap_or(from));
    };
    let played = Memo::new(move |_| places_played(&picture.read()));
    let cell = move |place: Place| {
        let content = move || picture.read().board.get(place).map_or("empty", Mark::name);
        let ply = move || played.read().iter().position(|&other| other == place).map(|it| it + 1);
        view! {
            <div class="cell">
                <button
                    type="button"
                    id=id(place)
                    class="layer spot"
                    tabindex=move || if stop.get() == Some(place) { "0" } else { "-1" }
                    aria-label=move || format!("{}, {}", capitalised(place), content())
                    on:focus=move |_| stop.set(Some(place))
                    on:click=move |_| on_press.run((place,))
                >
                    <Disc picture place />
                </button>
                {move || ply().map(|ply| view! { <span class="order" aria-hidden="true">{ply.to_string()}</span> })}
            </div>
        }
    };
    view! {
        <div class="board four" role="group" tabindex="-1" aria-label="Board" on:keydown=on_key>
            <div class="heads" aria-hidden="true">
                {Column::ALL.map(|column| view! { <div class="head">{column.to_string()}</div> })}
            </div>
            <Axis class="down" labels=ROW_NUMBERS />
            <Rack picture>{Place::all().map(cell).collect_view()}</Rack>
        </div>
    }
}

fn id(place: Place) -> String {
    format!("place-{}-{}", place.column(), place.row())
}

fn go_to(place: Place) {
    focus::reveal(&format!("#{}", id(place)));
}
