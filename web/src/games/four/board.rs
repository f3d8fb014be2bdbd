//! The board of Four in a Row: a button for each column, and its number or its result above it.

use leptos::prelude::*;
use noughts::{
    app::saved::Settings,
    four::{Column, Place, coach},
};
use web_sys::KeyboardEvent;

use super::{
    oracle::{self, Trouble},
    rack::{Disc, Picture, Rack},
};
use crate::{
    drawing::{self, Figure},
    parts::{
        board::{ValueTag, take_shortcuts},
        controls::{Button, Thinking},
    },
    platform::{
        events::{on_window, spend_tap},
        focus, keys,
    },
    profile,
};

#[component]
pub fn Board(picture: Memo<Picture>, on_press: Callback<(Column,)>) -> impl IntoView {
    // The focus follows play, so that the next key does not go to some control pressed earlier.
    let press = Callback::new(move |column: Column| {
        focus::reveal(&selector(column));
        on_press.run((column,));
    });
    take_shortcuts(
        || Some(Settings { pad_layout: false, ..profile::settings() }),
        move |digit| _ = Column::new(digit).map(|column| press.run(column)),
        move || {
            format!("{} {}", coach::board_told(picture.read().board), picture.read().signs_told)
        },
    );
    on_window("keydown", move |event: KeyboardEvent| follow_arrow(&event, press));
    let class = move || {
        if picture.read().results.is_empty() { "board four" } else { "board four valued" }
    };
    view! {
        <div class=class role="group" tabindex="-1" aria-label="Board">
            <div class="heads">{Column::ALL.map(|column| view! { <Head picture column /> })}</div>
            <Rack picture>{Column::ALL.map(|column| view! { <Slot picture column press /> })}</Rack>
            <SolverState />
        </div>
    }
}

fn selector(column: Column) -> String {
    format!("#column-{column}")
}

/// Left and right choose a column, starting from the centre, and down drops a disc in it.
fn follow_arrow(event: &KeyboardEvent, press: Callback<Column>) {
    let is_elsewhere = focus::find(".sheet-open, :focus:not(main, .board, .column)").is_some();
    let Some((right, down)) = keys::arrow(event).filter(|_| !is_elsewhere) else { return };
    let has_focus = |&column: &Column| focus::find(&(selector(column) + ":focus")).is_some();
    match Column::ALL.into_iter().find(has_focus) {
        // Up and down still scroll the page.
        None if right == 0 => return,
        None => focus::reveal(&selector(Column::CENTRE)),
        Some(column) if down > 0 && !event.repeat() => press.run(column),
        Some(from) => {
            let to = Column::new(from.number().wrapping_add_signed(right));
            focus::reveal(&selector(to.unwrap_or(from)));
        }
    }
    event.prevent_default();
}

#[component]
fn Head(picture: Memo<Picture>, column: Column) -> impl IntoView {
    let result = Memo::new(move |_| picture.read().result(column));
    let result = move || {
        result.get().map(|proved| match proved {
            Some(proved) => view! { <ValueTag proved /> }.into_any(),
            None => view! { <Thinking /> }.into_any(),
        })
    };
    view! {
        <div class="head">
            <span id=format!("column-{column}-notes")>{result}</span>
            <span aria-hidden="true">{column.to_string()}</span>
        </div>
    }
}

#[component]
fn Slot(picture: Memo<Picture>, column: Column, press: Callback<Column>) -> impl IntoView {
    let coming = move || {
        let position = picture.read().game.as_ref()?.position();
        Some((position.next()?, position.landing(column)?))
    };
    let places = (1..=6).rev().filter_map(|row| Place::at(column, row));
    view! {
        <button
            type="button"
            id=format!("column-{column}")
            class=move || if coming().is_some() { "column open" } else { "column" }
            aria-label=move || format!("Column {column}, {}", coach::column_told(picture.read().board, column))
            aria-describedby=format!("column-{column}-notes")
            on:click=move |click| {
                spend_tap(&click);
                press.run(column);
            }
        >
            {places.map(|place| view! { <Disc picture place /> }).collect_view()}
            <Figure
                class="layer landing"
                markup=move || coming().map(|(mark, place)| drawing::four::landing(mark, place)).unwrap_or_default()
            />
        </button>
    }
}

/// A sign of work while anything waits on the solver, or else why it waits in vain.
#[component]
fn SolverState() -> impl IntoView {
    move || {
        let oracle::State { is_wanted, trouble } = oracle::state();
        let told = match trouble.filter(|_| is_wanted) {
            None => return is_wanted
                .then(|| view! { <div class="working" role="progressbar" aria-label="Solving" /> })
                .into_any(),
            Some(Trouble::Slow) => "The solver is taking long to download.",
            Some(Trouble::Failed) => "The solver could not start, or has stopped.",
        };
        view! {
            <div class="notice">
                <p role="alert">
                    {told}" Queen, the upper levels of the ladder and the coach need it. "
                    "Your match is kept, and Ash, Rook and 2 players still work."
                </p>
                <Button moves_on=true on_press=oracle::try_again>"Try again"</Button>
            </div>
        }
        .into_any()
    }
}
