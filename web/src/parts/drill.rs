//! The board of a lesson, a puzzle or a second try.

use leptos::prelude::*;
use noughts::{
    Rng, Square,
    app::{
        practice::{Drill, Feedback, Standing},
        series::Refusal,
    },
    training::step_advice,
    words::sentence,
};

use super::{
    board::{Board, report_move},
    coach::{Coach, CoachCard, Point},
    controls::Button,
    picture::Picture,
};
use crate::{
    platform::{clock, focus, place},
    profile::Profile,
};

/// A drill that goes on from where this tab left it.
pub fn kept_drill(name: String, fresh: Drill) -> RwSignal<Drill> {
    let drill = RwSignal::new(fresh.resumed(&place::recall(&name).unwrap_or_default()));
    Effect::new(move || place::keep(&name, &drill.read().bookmark()));
    drill
}

pub fn point(Feedback { standing, headline, detail, signs, story }: Feedback) -> Point {
    let tone = match standing {
        Standing::Playing => "",
        Standing::Met => "win",
        Standing::Missed => "loss",
    };
    Point { signs, headline, tone, detail, story, ..Point::default() }
}

/// The board, the feedback, and a row of buttons that ends with the children.
#[component]
pub fn DrillBoard(
    drill: RwSignal<Drill>,
    /// Whether to name the one of the seven steps that applies.
    #[prop(optional)]
    names_steps: bool,
    /// A line under the buttons.
    #[prop(optional, into)]
    remark: Signal<String>,
    children: Children,
) -> impl IntoView {
    let profile = Profile::here();
    let refusal = RwSignal::new(None::<Refusal>);
    let coach = Coach::new(move || {
        let drill = drill.read();
        let mut feedback = drill.feedback();
        if names_steps && drill.awaits_learner() {
            (feedback.detail, feedback.signs) =
                step_advice(drill.game().position()).unwrap_or_default();
        }
        feedback.detail = refusal.get().map_or(feedback.detail, sentence);
        Point { picture: Picture::of_game(drill.game()), voice: drill.voice(), ..point(feedback) }
    });
    let change = move |change: &dyn Fn(&mut Drill)| {
        refusal.set(None);
        drill.update(change);
        focus::show(".coach");
    };
    let moved = move || report_move(profile, drill.read().game());
    let needs_retry = move || drill.read().standing() == Standing::Missed;
    let press = move |square: Square| {
        let mut next = drill.get();
        match next.play(square) {
            _ if coach.end_story() => {}
            Ok(()) => {
                change(&|drill| drill.clone_from(&next));
                moved();
            }
            Err(Refusal::NotYourTurn) if needs_retry() && !next.awaits_reply() => {
                change(&Drill::retry)
            }
            Err(Refusal::NotYourTurn) => {}
            Err(cause) => refusal.set(Some(cause)),
        }
    };
    clock::after_a_pause(
        move || drill.read().awaits_reply(),
        move || {
            drill.write().reply(&mut Rng::new(clock::seed()));
            moved();
        },
    );
    let show_answer = move || {
        change(&Drill::show_answer);
        moved();
    };
    view! {
        <Board picture=move || coach.picture() on_press=press />
        <div class="under">
            <CoachCard coach name="Feedback" />
            <div class="actions">
                <Button primary=needs_retry enabled=move || drill.read().is_started() on_press=move || change(&Drill::retry)>
                    "Try again"
                </Button>
                <Button name="Show the answer" enabled=move || drill.read().can_show_answer() on_press=show_answer>
                    "Answer"
                </Button>
                {children()}
            </div>
            <p class="quiet remark" role="status" aria-label="Progress">{remark}</p>
        </div>
    }
}

/// How many of the moves allowed have been played, under rules that count them.
#[component]
pub fn MoveCount(drill: RwSignal<Drill>) -> impl IntoView {
    let count = move || {
        let position = drill.read().game().position();
        position.move_count().map(|count| format!("{} · {count}", position.rules()))
    };
    view! { <span class="detail">{count}</span> }
}
