use leptos::prelude::*;
use noughts::{
    app::{
        games::Review,
        link::Link,
        practice::{Drill, Standing},
    },
    training::Aim,
};

use super::{grading::when_graded, page::ReviewPage};
use crate::parts::{
    controls::LinkButton,
    drill::{DrillBoard, MoveCount, kept_drill},
    shown::Shown,
};

/// A second try at a mistake. Any other move has nothing to put right, and shows the review.
pub fn retry<G: Shown>(game: G, ply: usize) -> AnyView {
    when_graded(game, move |review| second_try(review, ply))
}

fn second_try<G: Shown>(review: Review<G>, ply: usize) -> AnyView {
    let Some(mistake) = review.step(ply).filter(|step| step.is_mistake()) else {
        return view! { <ReviewPage review /> }.into_any();
    };
    let game = review.game;
    let name = Link::Retry(game.clone(), ply).to_string();
    let drill = kept_drill(name, Drill::new(game.up_to(ply - 1), Aim::HoldAndPlayOn));
    let aim = format!(
        "You are {}, against Queen. Your aim: keep the {} to the end.",
        mistake.mark, mistake.before
    );
    view! {
        <div class="arena">
            <div class="top">
                <div class="heading"><h1>{format!("Move {ply} again")}</h1><MoveCount drill /></div>
                <p class="lead">{aim}</p>
            </div>
            <DrillBoard drill>
                <LinkButton primary=move || drill.read().standing() == Standing::Met to=Link::Review(game).to_string()>"Back"</LinkButton>
            </DrillBoard>
        </div>
    }
    .into_any()
}
