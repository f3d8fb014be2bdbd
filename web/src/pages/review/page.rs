use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        games::{Review, Told},
        link::{Link, Page},
    },
};

use super::{
    grading::when_graded,
    moves::{Mistakes, Strip},
    own::place_name,
};
use crate::{
    chosen::Chosen,
    parts::{
        board::board,
        choices::{RulesChoice, StarterChoice},
        coach::{Coach, CoachCard, PlanRules, Point},
        controls::{Button, LinkButton, Stepper},
        later::Later,
        paste::PasteGame,
        sharing::SharingRow,
        shown::Shown,
    },
    platform::{address, focus, place},
};

pub fn review<G: Shown>(game: G) -> AnyView {
    when_graded(game, |review| view! { <ReviewPage review /> }.into_any())
}

#[component]
pub fn ReviewPage<G: Shown>(review: Review<G>) -> impl IntoView {
    let (link, length) = (Link::Review(review.game.clone()).to_string(), review.steps.len());
    let (rules, first) = (RwSignal::new(review.game.rules().into()), RwSignal::new(Mark::X));
    let opening = review.key_move().map_or(length, |step| step.ply);
    let (headline, has_lessons) = (review.headline(), review.key_move().is_some());
    let lesson = review
        .game
        .ending()
        .and_then(|ending| G::LESSONS.iter().find(|it| it.slug == ending.lesson));
    let lesson = lesson.map(|lesson| {
        view! { <LinkButton to={Link::<G>::Learn(Some(lesson)).to_string()}>"Lesson: "{lesson.title}</LinkButton> }
    });
    let (ply, review) =
        (place::kept(place_name::<G::Rules>(&link), opening), StoredValue::new(review));
    // A move that was not played, which a press on the board has asked about.
    let supposed = RwSignal::new(None::<G::Move>);

    let shown = move || review.read_value().game.up_to(ply.get());
    let coach = Coach::new(move || {
        let review = review.read_value();
        let supposing = supposed.get().and_then(|choice| supposing(&shown(), choice, &review));
        supposing.unwrap_or_else(|| graded(&shown(), &review))
    });
    let step_to = move |to: usize| {
        supposed.set(None);
        ply.set(to);
    };
    let jump_to = Callback::new(move |to: usize| {
        step_to(to);
        focus::begin_board();
    });
    let suppose = move |choice| {
        if !coach.end_story() {
            let asked = shown().then(choice).map(|_| choice);
            supposed.set(asked.filter(|_| supposed.get().is_none()));
        }
    };
    let is_lesson = move || supposed.get().is_none() && review.read_value().is_lesson(ply.get());
    let start = move |link: fn(G, usize) -> Link<G>| {
        let link = link(review.read_value().game.clone(), ply.get());
        place::forget(&link.to_string());
        address::go_to(&link);
    };
    let next_mistake = move || {
        let others = (ply.get() + 1..=length).chain(1..ply.get());
        others.into_iter().find(|&other| review.read_value().is_lesson(other))
    };
    view! {
        <div class="arena review">
            <div class="top"><h1>"Review"</h1><p class="lead">{headline}</p></div>
            {board(move || coach.picture(), suppose)}
            <div class="under">
                <CoachCard coach name="Move" />
                <Show when=move || has_lessons>
                    <div class="actions">
                        <Button primary=is_lesson enabled=is_lesson moves_on=true on_press=move || start(Link::Retry)>"Try again from here"</Button>
                        <Button enabled=move || is_lesson() && (coach.has_story() || coach.has_plan()) moves_on=true on_press=move || start(Link::Win)>
                            {move || if coach.has_plan() { "Try the plan" } else { "Try the win" }}
                        </Button>
                    </div>
                </Show>
                <div class="row fill"><Stepper at=ply last=length on_step=step_to /></div>
                <div class="row fill">
                    {lesson}
                    <Show when=move || next_mistake().is_some()>
                        <Button on_press=move || _ = next_mistake().map(step_to)>"Next mistake"</Button>
                    </Show>
                </div>
                <PlanRules coach />
            </div>
            <Later>
                <div class="rest">
                    <Mistakes review ply on_choose=jump_to />
                    <Strip review ply on_choose=jump_to />
                    <SharingRow link>
                        <LinkButton to=move || Link::Analyze(shown()).to_string()>"Analyze from here"</LinkButton>
                    </SharingRow>
                    <div class="row fill"><LinkButton to=Chosen::way_back(review.read_value().game.rules())>"Back to the game"</LinkButton></div>
                    <div class="stack">
                        <h2>"Review another game"</h2>
                        <div class="pair">
                            <RulesChoice current=rules on_choose=move |chosen| rules.set(chosen) />
                            <StarterChoice current=first on_choose=move |chosen| first.set(chosen) />
                        </div>
                        <PasteGame rules first open=Page::Review />
                    </div>
                </div>
            </Later>
        </div>
    }
}

/// About the last move of the game on show.
fn graded<G: Shown>(game: &G, review: &Review<G>) -> Point<G> {
    let voice = review.voice;
    let point = |headline, told| Point::new(game, headline, told, voice);
    let Some(step) = review.step(game.moves().len()) else {
        let told = |outlook| Told::words(outlook).with_story([game.clone()], G::ORACLE);
        return point("Before the first move.".into(), game.outlook(voice, G::ORACLE).map(told));
    };
    let tone = if review.is_lesson(step.ply) { "loss" } else { "" };
    let headline = format!("Move {}. {}", step.ply, review.cost(step));
    Point { tone, ..point(headline, review.told(step, G::ORACLE)) }
}

fn supposing<G: Shown>(game: &G, choice: G::Move, review: &Review<G>) -> Option<Point<G>> {
    let (voice, after) = (review.voice, game.then(choice)?);
    let told = game.explain(choice, voice, G::ORACLE);
    Some(Point::new(&after, game.supposed(choice, voice), told, voice))
}
