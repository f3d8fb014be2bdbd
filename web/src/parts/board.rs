//! The one board that every page uses. It draws a [`Picture`] and reports presses.

use std::rc::Rc;

use leptos::prelude::*;
use noughts::{Game, Mark, Square, solver::Value, words::sentence};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{drawing, layout::memo, picture::Picture};
use crate::{
    platform::{
        self, focus,
        keys::{self, Shortcut},
        sound, speech,
    },
    profile::Profile,
};

/// What a board is for, which decides what its squares are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Check,
    /// One of the check's guided tries. It leaves the shortcuts to the main board.
    Try(u8),
}

pub fn board(
    profile: Profile,
    purpose: Purpose,
    picture: impl Fn() -> Picture + Send + Sync + 'static,
    on_press: impl Fn(Square) + 'static,
) -> AnyView {
    build(profile, purpose, memo(picture), Rc::new(on_press))
}

/// Sounds and announces the move that has just been played.
pub fn report_move(profile: Profile, game: &Game) {
    if let Some(turn) = game.turns().last() {
        speech::say(&speech::of_move(turn));
        if profile.settings().sounds {
            sound::of_move(turn);
        }
    }
}

fn build(
    profile: Profile,
    purpose: Purpose,
    picture: Memo<Picture>,
    on_press: Rc<dyn Fn(Square)>,
) -> AnyView {
    let squares = Square::ALL.map(|square| cell(purpose, square, picture, on_press.clone()));
    if !matches!(purpose, Purpose::Try(_)) {
        platform::on_window("keydown", move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            match keys::shortcut(event, profile.settings()) {
                Some(Shortcut::Press(square)) => on_press(square),
                Some(Shortcut::ReadBoard) => {
                    speech::say(&speech::of_board(picture.get().board, picture.get().position))
                }
                None => return,
            }
            event.prevent_default();
        });
    }
    let strikes = memo(move || drawing::strikes(picture.get().solid()));
    let name = match purpose {
        Purpose::Try(number) => format!("Board for try {number}"),
        _ => "Board".into(),
    };
    view! {
        <div class="board" role="group" aria-label=name>
            <span class="layer" inner_html=drawing::grid() />
            {Vec::from(squares)}
            <span class="layer" inner_html=strikes />
        </div>
    }
    .into_any()
}

fn cell(
    purpose: Purpose,
    square: Square,
    picture: Memo<Picture>,
    on_press: Rc<dyn Fn(Square)>,
) -> AnyView {
    let part = |draw: fn(&Picture, Square) -> String| memo(move || draw(&picture.get(), square));
    // The mark is a part of its own, so that it is drawn stroke by stroke only when it is new.
    let mark =
        part(|picture, square| picture.board.get(square).map(drawing::mark).unwrap_or_default());
    let id = move |square: Square| match purpose {
        Purpose::Try(number) => format!("try-{number}-{square}"),
        _ => format!("square-{square}"),
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(to) = keys::arrow(&event, square) {
            event.prevent_default();
            focus::reveal(&format!("#{}", id(to)));
        }
    };
    let notes_id = move || format!("{}-notes", id(square));
    view! {
        <button
            type="button"
            id=id(square)
            class=part(classes)
            data-number=square.to_string()
            aria-label=memo(move || name(purpose, &picture.get(), square))
            aria-describedby=notes_id()
            on:click=move |_| on_press(square)
            on:keydown=on_key
        >
            <span class="layer mark" inner_html=mark />
            <span class="layer" id=notes_id() inner_html=part(notes) />
        </button>
    }
    .into_any()
}

fn name(purpose: Purpose, picture: &Picture, square: Square) -> String {
    let (content, place) = (picture.board.get(square).map_or("empty", Mark::name), square.place());
    match purpose {
        Purpose::Play if picture.vanishes_next(square) => {
            format!("Square {square}, {place}, {content}, vanishes next")
        }
        Purpose::Play => format!("Square {square}, {place}, {content}"),
        Purpose::Check => format!("{}, {content}", square.coordinates()),
        Purpose::Try(number) => format!("Try {number}, {place}, {content}"),
    }
}

fn classes(picture: &Picture, square: Square) -> String {
    let is_open = picture.position.is_none_or(|position| position.moves().contains(square));
    let classes = [
        ("square", true),
        (" open", is_open),
        (" last", picture.last_move == Some(square)),
        (" vanishing", picture.vanishes_next(square)),
        (" pointed", picture.pointed.contains(square)),
        (" faded", picture.faded.contains(square)),
    ];
    classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect()
}

/// What is drawn on a square besides its mark.
fn notes(picture: &Picture, square: Square) -> String {
    let fallen =
        picture.fallen.filter(|&(from, _)| from == square).map(|(_, mark)| drawing::fallen(mark));
    let life = picture
        .position
        .filter(|position| !position.is_over())
        .and_then(|position| position.life(square))
        .map(drawing::life);
    let value = picture.values[square.index()].map(drawing::value);
    let order = picture.order[square.index()].map(|ply| format!("<span class=order>{ply}</span>"));
    [fallen, life, value, order].into_iter().flatten().collect()
}

/// `Win in 2`.
pub fn value_text(value: Value) -> String {
    sentence(value).replace('.', "")
}
