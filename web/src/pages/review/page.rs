use leptos::prelude::*;
use noughts::{
    Game, Mark, Square,
    app::link::Link,
    coach::{self, Explanation, Grade, Review},
    words::sentence,
};

use super::{
    moves::{Mistakes, Strip},
    own::{place_name, review_of},
};
use crate::{
    parts::{
        board::Board,
        choices::{RulesChoice, StarterChoice},
        coach::{Coach, CoachCard, Point},
        controls::{Button, LinkButton, Stepper},
        paste::PasteGame,
        picture::Picture,
        sharing::SharingRow,
    },
    platform::{address, focus, place},
};

#[component]
pub fn ReviewPage(game: Game) -> impl IntoView {
    let (link, length) = (Link::Review(game.clone()), game.moves().len());
    let (rules, first) = (RwSignal::new(game.rules()), RwSignal::new(Mark::X));
    let review = review_of(game);
    let opening = review.deciding_move().map_or(length, |grade| grade.ply.into());
    let (headline, mistakes) = (review.headline(), review.mistakes().count());
    let (ply, review) =
        (place::kept(place_name(&link.to_string()), opening), StoredValue::new(review));
    // A move that was not played, which a press on the board has asked about.
    let supposed = RwSignal::new(None::<Explanation>);

    let shown = move || review.read_value().game().up_to(ply.get());
    let coach = Coach::new(move || match supposed.get() {
        Some(why) => supposing(why, &review.read_value()),
        None => graded(ply.get(), &review.read_value()),
    });
    let step_to = move |to: usize| {
        supposed.set(None);
        ply.set(to);
    };
    let jump_to = Callback::new(move |to: usize| {
        step_to(to);
        focus::begin_board();
    });
    let suppose = move |square: Square| {
        if !coach.end_story() {
            let asked = coach::explain(shown().position(), square).ok();
            supposed.set(asked.filter(|_| supposed.get().is_none()));
        }
    };
    let is_mistake =
        move || review.read_value().grade(ply.get()).is_some_and(|grade| grade.is_mistake());
    let retry = move || {
        let link = Link::Retry(review.read_value().game().clone(), ply.get());
        place::forget(&link.to_string());
        address::go_to(&link);
    };
    let next_mistake = move || {
        let plies: Vec<usize> =
            review.read_value().mistakes().map(|grade| grade.ply.into()).collect();
        plies
            .iter()
            .copied()
            .find(|&other| other > ply.get())
            .or(plies.first().copied())
            .filter(|&other| other != ply.get())
    };
    view! {
        <div class="arena review">
            <div class="top"><h1>"Review"</h1><p class="lead">{headline}</p></div>
            <Board picture=move || coach.picture() on_press=suppose />
            <div class="under">
                <CoachCard coach name="Move" />
                <Show when=move || { mistakes > 0 }>
                    <div class="actions">
                        <Button primary=is_mistake enabled=is_mistake moves_on=true on_press=retry>"Try again from here"</Button>
                        <Button enabled=move || next_mistake().is_some() on_press=move || _ = next_mistake().map(step_to)>
                            "Next mistake"
                        </Button>
                    </div>
                </Show>
                <div class="row fill"><Stepper at=ply last=length on_step=step_to /></div>
            </div>
            <div class="rest">
                <Mistakes review ply on_choose=jump_to />
                <Strip review ply on_choose=jump_to />
                <SharingRow link>
                    <LinkButton to=move || Link::Analyze(shown())>"Analyze from here"</LinkButton>
                </SharingRow>
                <div class="row fill"><LinkButton to=Link::Play>"Back to the game"</LinkButton></div>
                <div class="stack">
                    <h2>"Review another game"</h2>
                    <div class="pair">
                        <RulesChoice current=rules on_choose=move |chosen| rules.set(chosen) />
                        <StarterChoice current=first on_choose=move |chosen| first.set(chosen) />
                    </div>
                    <PasteGame rules first open=Link::Review />
                </div>
            </div>
        </div>
    }
}

fn graded(ply: usize, review: &Review) -> Point {
    let (game, voice) = (review.game().up_to(ply), review.voice());
    let point = Point { picture: Picture::of_game(&game), voice, ..Point::default() };
    let Some(grade @ Grade { why, .. }) = review.grade(ply) else {
        let (headline, detail) =
            ("Before the first move.".into(), coach::outlook_told(game.position(), voice));
        return Point { headline, detail, story: coach::story(game.position()), ..point };
    };
    let point = Point { signs: grade.signs(), story: grade.story(), ..point };
    if grade.is_mistake() {
        let detail = [Some(grade.cause(voice)), grade.remedy(voice)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        return Point { headline: grade.cost(voice), tone: "loss", detail, ..point };
    }
    match review.won_from_the_start().filter(|_| ply == 1) {
        Some(detail) => Point { headline: "The first move decided it.".into(), detail, ..point },
        None => Point { headline: why.played(voice), detail: why.told(voice), ..point },
    }
}

fn supposing(why: Explanation, review: &Review) -> Point {
    let voice = review.voice();
    Point {
        picture: Picture::of_turn(why.turn()),
        signs: why.signs(),
        headline: sentence(format!(
            "suppose {} {}",
            voice.does(why.position.turn(), "take"),
            voice.place(why.square)
        )),
        detail: why.told(voice),
        story: why.story(),
        voice,
        ..Point::default()
    }
}
