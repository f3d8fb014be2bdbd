//! The 3 by 3 board.

use leptos::prelude::*;
use noughts::{Game, Mark, Position, Square, coach, words::count};
use web_sys::KeyboardEvent;

use crate::{
    drawing::{self, Figure},
    parts::{
        board::{ValueTag, take_shortcuts},
        picture,
    },
    platform::{events::spend_tap, focus, keys},
    profile,
};

type Picture = picture::Picture<Game>;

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
        let fate = if vanishes_next(picture, square) { ", vanishes next" } else { "" };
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
    purpose: Purpose,
    picture: Memo<Picture>,
    #[prop(into)] on_press: Callback<(Square,)>,
) -> impl IntoView {
    // The focus follows play, so that the next key does not go to some control pressed earlier.
    let press = Callback::new(move |square| {
        focus::reveal(&format!("#{}", purpose.id(square)));
        on_press.run((square,));
    });
    take_shortcuts(
        move || purpose.takes_keys().then(profile::settings),
        move |digit| _ = Square::new(digit).map(|square| press.run(square)),
        move || {
            let picture = picture.read();
            coach::board_told(picture.board, position(&picture)) + &picture.signs_told
        },
    );
    // An arrow on the board itself, where a new one puts the focus, starts from the centre.
    let on_key = move |event: KeyboardEvent| {
        let has_focus =
            |square: &Square| focus::find(&format!("#{}:focus", purpose.id(*square))).is_some();
        let from = Square::ALL.into_iter().find(has_focus).unwrap_or(Square::CENTRE);
        if let Some((right, down)) = keys::arrow(&event) {
            event.prevent_default();
            let (row, column) = (from.row(), from.column());
            let to = Square::at(row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            focus::reveal(&format!("#{}", purpose.id(to.unwrap_or(from))));
        }
    };
    view! {
        <div class="board" role="group" tabindex="-1" aria-label=purpose.board_name() on:keydown=on_key>
            <Figure class="layer" markup=drawing::three::grid() />
            {Square::ALL.into_iter().map(|square| view! { <Cell purpose square picture press /> }).collect_view()}
            <Figure class="layer" markup=move || drawing::three::strikes(picture.read().solid()) />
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
        let before =
            picture.read().game.as_ref().and_then(|game| Some(game.turns().last()?.before));
        let before = before.filter(|before| before.vanishing() == Some(square));
        before.map(|before| drawing::fallen(before.turn())).unwrap_or_default()
    };
    let life = move || {
        life(&picture.read(), square).map(|turns| {
            view! {
                <span class="life">
                    {(0..turns).map(|_| view! { <i /> }).collect_view()}
                    <span class="unseen">{count(turns.into(), "turn") + " left"}</span>
                </span>
            }
        })
    };
    let order = move || {
        let earlier = picture.read().moves().iter().position(|&other| other == square);
        earlier.filter(|_| purpose == Purpose::Check).map(|earlier| (earlier + 1).to_string())
    };
    view! {
        <div class="cell">
            <button
                type="button"
                id=purpose.id(square)
                class=move || classes(purpose, &picture.read(), square)
                data-number=square.to_string()
                aria-label=move || purpose.square_name(&picture.read(), square)
                aria-describedby=notes.clone()
                on:click=move |click| {
                    // In the check, quick presses are how a square goes from X to O.
                    if purpose == Purpose::Play {
                        spend_tap(&click);
                    }
                    press.run(square);
                }
            >
                <Figure class="layer mark" markup=mark />
                <Figure class="layer" markup=fallen />
            </button>
            // Outside the button, whose name must hold any text that it shows.
            <span class="layer notes" id=notes>
                {life}
                {move || picture.read().result(square).flatten().map(|proved| view! { <ValueTag proved /> })}
                {move || order().map(|ply| view! { <span class="order">{ply}</span> })}
            </span>
        </div>
    }
}

fn classes(purpose: Purpose, picture: &Picture, square: Square) -> String {
    let is_legal = position(picture).is_some_and(|position| position.moves().contains(square));
    let classes = [
        ("square", true),
        (" open", is_legal || purpose != Purpose::Play),
        (" last", picture.moves().last() == Some(&square)),
        (" ageing", life(picture, square).is_some()),
        (" vanishing", vanishes_next(picture, square)),
        (" faded", picture.solid().get(square) != picture.board.get(square)),
    ];
    classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect()
}

fn position(picture: &Picture) -> Option<Position> {
    picture.game.as_ref().map(Game::position)
}

fn vanishes_next(picture: &Picture, square: Square) -> bool {
    position(picture).and_then(Position::vanishing) == Some(square)
}

/// How many of its owner's turns a mark has left, while marks are falling.
fn life(picture: &Picture, square: Square) -> Option<u8> {
    position(picture).filter(|position| !position.is_over())?.life(square)
}
