//! The board of a lesson, a puzzle or a second try.

use leptos::prelude::*;
use noughts::{
    Rng, Square, Squares,
    app::{Drill, Stage, series::Refusal},
    bots::Step,
    training::step_advice,
    words::sentence,
};

use super::{
    board::{Purpose, board, report_move},
    controls::button,
    layout::{block, live, memo, paragraph, status},
    picture::Picture,
};
use crate::{
    platform::{self, focus},
    profile::Profile,
};

/// The board, the feedback, and a row of buttons that ends with `onward`.
pub fn drill(
    profile: Profile,
    drill: RwSignal<Drill>,
    names_steps: bool,
    onward: AnyView,
) -> AnyView {
    // A refusal is shown only while the drill stands as it did when the press was refused.
    let refused = RwSignal::new(None::<(Drill, Refusal)>);
    let press = move |square: Square| {
        let mut next = drill.get();
        match next.play(square) {
            Ok(()) => {
                report_move(profile, next.game());
                drill.set(next);
                focus::show(".drill");
            }
            Err(Refusal::NotYourTurn) => {}
            Err(refusal) => refused.set(Some((next, refusal))),
        }
    };
    platform::after_a_pause(
        move || drill.read().awaits_reply(),
        move || {
            drill.write().reply(&mut Rng::new(platform::seed()));
            report_move(profile, drill.read().game());
        },
    );

    let advised = move || {
        let drill = drill.read();
        (names_steps && drill.awaits_learner()).then(|| drill.game().position())
    };
    let picture = move || {
        let steps = advised().and_then(Step::advise).map_or(Squares::NONE, |(_, squares)| squares);
        let drill = drill.read();
        Picture::of_game(drill.game()).pointing_at(drill.pointed() | steps)
    };
    let feedback = memo(move || match refused.get() {
        Some((then, refusal)) if then == *drill.read() => ("", sentence(refusal)),
        _ => {
            let tone = match (drill.read().stage(), drill.read().is_done()) {
                (Stage::Open, false) => "",
                (Stage::Open, true) => "done",
                (Stage::Wrong(_), _) => "loss",
                (Stage::Right(_), _) => "win",
                (Stage::Solved(_), _) => "win done",
            };
            (tone, advised().and_then(step_advice).unwrap_or_else(|| drill.read().feedback()))
        }
    });
    let feedback = live(move || {
        let (tone, text) = feedback.get();
        paragraph(tone, &text)
    });
    let retry = button("Try again")
        .enabled(move || drill.read().is_started())
        .on_press(move || drill.write().retry());
    let answer = button("Answer")
        .named("Show the answer")
        .enabled(move || drill.read().can_show_answer())
        .on_press(move || {
            drill.write().show_answer();
            report_move(profile, drill.read().game());
        });
    block(
        "stack drill",
        vec![
            board(profile, Purpose::Play, picture, press),
            status("Feedback", "feedback", feedback),
            block("row fill", vec![retry, answer, onward]),
        ],
    )
}
