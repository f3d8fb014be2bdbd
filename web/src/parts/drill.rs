//! The board of a lesson, a puzzle or a second try.

use leptos::prelude::*;
use noughts::{
    Rng,
    app::{
        practice::{Drill, Feedback, Standing},
        series::Refusal,
    },
    coach::Voice,
    training::AnyLesson,
    words::sentence,
};

use super::{
    board::{board, report_move},
    coach::{Coach, CoachCard, PlanRules, Point},
    controls::Button,
    shown::Shown,
};
use crate::platform::{clock, focus, place};

/// A drill that goes on from where this tab left it.
pub fn kept_drill<G: Shown>(name: String, fresh: Drill<G>) -> RwSignal<Drill<G>> {
    let resumed = place::recall(&name).and_then(|bookmark| fresh.resumed(&bookmark));
    let drill = RwSignal::new(resumed.unwrap_or(fresh));
    Effect::new(move || place::keep(&name, &drill.read().bookmark()));
    drill
}

pub fn point<G: Shown>(game: &G, feedback: Option<Feedback<G>>, voice: Voice) -> Point<G> {
    let Some(Feedback { standing, headline, told }) = feedback else {
        return Point::new(game, String::new(), None, voice);
    };
    let tone = match standing {
        Standing::Playing => "",
        Standing::Met => "win",
        Standing::Missed => "loss",
    };
    Point { tone, ..Point::new(game, headline, Some(told), voice) }
}

/// What the learner has asked for. It stands until the oracle allows it.
#[derive(Clone, Copy)]
enum Request<Move> {
    Play(Move),
    Answer,
}

/// The board, the feedback, and a row of buttons that ends with the children.
#[component]
pub fn DrillBoard<G: Shown>(
    drill: RwSignal<Drill<G>>,
    #[prop(optional)] lesson: Option<&'static AnyLesson<G::Rules>>,
    /// What the card says until the learner has moved.
    #[prop(optional)]
    teaching: &'static str,
    /// A line under the buttons.
    #[prop(optional, into)]
    remark: Signal<String>,
    children: Children,
) -> impl IntoView {
    let (request, refusal) = (RwSignal::new(None), RwSignal::new(None::<String>));
    let coach = Coach::new(move || {
        let drill = drill.read();
        let mut point = point(drill.game(), drill.feedback(G::ORACLE), drill.voice());
        let guidance =
            lesson.filter(|_| drill.awaits_learner()).and_then(|it| drill.game().guidance(it));
        point.told = guidance.unwrap_or(point.told);
        if !drill.is_started() {
            point.told.text = format!("{teaching} {}", point.told.text).trim().into();
        }
        point.told.text = refusal.get().unwrap_or(point.told.text);
        point
    });
    let change = move |next: Drill<G>| {
        request.set(None);
        refusal.set(None);
        drill.set(next);
        focus::show(".coach");
    };
    let retry = move || {
        let mut next = drill.get_untracked();
        next.retry();
        change(next);
    };
    let needs_retry = move || drill.read().standing() == Standing::Missed;
    Effect::new(move || {
        let mut next = drill.get_untracked();
        let outcome = request.get().and_then(|request| match request {
            Request::Play(choice) => next.play(choice, G::ORACLE),
            Request::Answer => next.show_answer(G::ORACLE).map(Ok),
        });
        let Some(outcome) = outcome else { return };
        request.set(None);
        match outcome {
            Ok(()) => {
                report_move(next.game());
                change(next);
            }
            Err(Refusal::NotYourTurn) if untrack(needs_retry) && !next.awaits_reply() => retry(),
            Err(Refusal::NotYourTurn) => {}
            Err(cause) => refusal.set(Some(sentence(cause))),
        }
    });
    let press = move |choice| {
        if !coach.end_story() {
            request.set(Some(Request::Play(choice)));
        }
    };
    clock::after_a_pause(
        move || drill.read().awaits_reply(),
        move || {
            let mut next = drill.get();
            next.reply(&mut Rng::new(clock::seed()), G::ORACLE).map(|_| next)
        },
        move |next| {
            report_move(next.game());
            drill.set(next);
        },
    );
    view! {
        {board(move || coach.picture(), press)}
        <div class="under">
            <CoachCard coach name="Feedback" />
            <div class="actions">
                <Button primary=needs_retry enabled=move || drill.read().is_started() moves_on=true on_press=retry>
                    {move || if drill.read().can_take_back() { "Take back" } else { "Try again" }}
                </Button>
                <Button name="Show the answer" enabled=move || drill.read().can_show_answer() moves_on=true on_press=move || request.set(Some(Request::Answer))>
                    "Answer"
                </Button>
                {children()}
            </div>
            <p class="quiet remark" role="status" aria-label="Progress">{remark}</p>
            <PlanRules coach />
        </div>
    }
}

/// How many of the moves allowed have been played, under rules that count them.
#[component]
pub fn MoveCount<G: Shown>(drill: RwSignal<Drill<G>>) -> impl IntoView {
    let count = move || {
        let game = drill.read().game().clone();
        game.move_count().map(|count| format!("{} · {count}", game.rules()))
    };
    view! { <span class="detail">{count}</span> }
}
