//! The one board that every page uses. It draws a [`Picture`] and reports presses.

use leptos::prelude::*;
use noughts::{
    Game, Mark, Square, coach,
    solver::Value,
    words::{capitalised, count},
};
use web_sys::KeyboardEvent;

use super::picture::Picture;
use crate::{
    drawing::{self, Figure},
    platform::{
        events::on_window,
        focus,
        keys::{self, Shortcut},
        sound, speech,
    },
    profile::Profile,
};

/// What a board is for, which decides what its squares are called.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Play,
    Check,
    /// One of the check's guided tries.
    Try(usize),
}

impl Purpose {
    fn id(self, square: Square) -> String {
        match self {
            Self::Try(number) => format!("try-{number}-{square}"),
            _ => format!("square-{square}"),
        }
    }

    fn board_name(self) -> String {
        match self {
            Self::Try(number) => format!("Board for try {number}"),
            _ => "Board".into(),
        }
    }

    fn square_name(self, picture: &Picture, square: Square) -> String {
        let (content, place) =
            (picture.board.get(square).map_or("empty", Mark::name), square.place());
        let fate = if picture.vanishes_next(square) { ", vanishes next" } else { "" };
        match self {
            Self::Play => format!("Square {square}, {place}, {content}{fate}"),
            Self::Check => format!("{}, {content}", square.coordinates()),
            Self::Try(number) => format!("Try {number}, {place}, {content}"),
        }
    }

    /// Keys go to the board that has the focus, and otherwise to the main one.
    fn takes_keys(self) -> bool {
        match focus::find(".board:focus-within") {
            Some(board) => board.get_attribute("aria-label") == Some(self.board_name()),
            None => !matches!(self, Self::Try(_)),
        }
    }
}

#[component]
pub fn Board(
    #[prop(optional)] purpose: Purpose,
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into)] on_press: Callback<(Square,)>,
) -> impl IntoView {
    let (profile, picture) = (Profile::here(), Memo::new(move |_| picture.get()));
    // The focus follows play, so that the next key does not go to some control pressed earlier.
    let press = Callback::new(move |square| {
        focus::reveal(&format!("#{}", purpose.id(square)));
        on_press.run((square,));
    });
    on_window("keydown", move |event: KeyboardEvent| {
        match keys::shortcut(&event, profile.settings()).filter(|_| purpose.takes_keys()) {
            Some(Shortcut::Press(square)) => press.run(square),
            Some(Shortcut::ReadBoard) => {
                let Picture { board, position, signs_told, .. } = picture.get();
                speech::say(&(coach::board_told(board, position) + &signs_told));
            }
            None => return,
        }
        event.prevent_default();
    });
    // An arrow on the board itself, where a new one puts the focus, starts from the centre.
    let on_key = move |event: KeyboardEvent| {
        let has_focus =
            |square: &Square| focus::find(&format!("#{}:focus", purpose.id(*square))).is_some();
        let from = Square::ALL.into_iter().find(has_focus).unwrap_or(Square::CENTRE);
        if let Some(to) = keys::arrow(&event, from) {
            event.prevent_default();
            focus::reveal(&format!("#{}", purpose.id(to)));
        }
    };
    view! {
        <div class="board" role="group" tabindex="-1" aria-label=purpose.board_name() on:keydown=on_key>
            <Figure class="layer" markup=drawing::grid() />
            {Square::ALL.into_iter().map(|square| view! { <Cell purpose square picture press /> }).collect_view()}
            <Figure class="layer" markup=move || drawing::strikes(picture.read().solid()) />
            <Figure
                class="layer signs"
                markup=move || picture.read().signs.clone()
                label=move || picture.read().signs_told.clone()
            />
        </div>
    }
}

#[component]
fn Cell(
    purpose: Purpose,
    square: Square,
    picture: Memo<Picture>,
    press: Callback<Square>,
) -> impl IntoView {
    let notes = format!("{}-notes", purpose.id(square));
    let mark = move || picture.read().board.get(square).map(drawing::mark).unwrap_or_default();
    let fallen = move || {
        let fallen = picture.read().fallen.filter(|&(from, _)| from == square);
        fallen.map(|(_, mark)| drawing::fallen(mark)).unwrap_or_default()
    };
    let life = move || {
        picture.read().life(square).map(|turns| {
            view! {
                <span class="life">
                    {(0..turns).map(|_| view! { <i /> }).collect_view()}
                    <span class="unseen">{count(turns.into(), "turn") + " left"}</span>
                </span>
            }
        })
    };
    view! {
        <div class="cell">
            <button
                type="button"
                id=purpose.id(square)
                class=move || classes(&picture.read(), square)
                data-number=square.to_string()
                aria-label=move || purpose.square_name(&picture.read(), square)
                aria-describedby=notes.clone()
                on:click=move |_| press.run(square)
            >
                <Figure class="layer mark" markup=mark />
                <Figure class="layer" markup=fallen />
            </button>
            // Outside the button, whose name must hold any text that it shows.
            <span class="layer notes" id=notes>
                {life}
                {move || picture.read().values[square.index()].map(|value| view! { <ValueTag value /> })}
                {move || picture.read().order[square.index()].map(|ply| view! { <span class="order">{ply.to_string()}</span> })}
            </span>
        </div>
    }
}

fn classes(picture: &Picture, square: Square) -> String {
    let is_open = picture.position.is_none_or(|position| position.moves().contains(square));
    let classes = [
        ("square", true),
        (" open", is_open),
        (" last", picture.last_move == Some(square)),
        (" ageing", picture.life(square).is_some()),
        (" vanishing", picture.vanishes_next(square)),
        (" faded", picture.faded.contains(square)),
    ];
    classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect()
}

/// `Win in 2`, with its shape.
#[component]
pub fn ValueTag(value: Value) -> impl IntoView {
    view! {
        <span class=format!("value {}", value.prospect())>
            <Figure markup=drawing::prospect(value.prospect()) />
            {capitalised(value)}
        </span>
    }
}

/// Sounds and announces the move that has just been played.
pub fn report_move(profile: Profile, game: &Game) {
    if let Some(turn) = game.turns().last() {
        speech::say(&coach::move_told(turn));
        if profile.settings().sounds {
            sound::of_move(turn);
        }
    }
}
