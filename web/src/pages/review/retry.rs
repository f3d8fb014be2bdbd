use leptos::prelude::*;
use noughts::{
    Game,
    app::{
        link::Link,
        practice::{Drill, Standing},
    },
    training::Aim,
};

use super::{own::review_of, page::ReviewPage};
use crate::parts::{
    controls::LinkButton,
    drill::{DrillBoard, MoveCount, kept_drill},
};

/// A second try at a mistake. Any other move has nothing to put right, and shows the review.
#[component]
pub fn Retry(game: Game, ply: usize) -> impl IntoView {
    let Some(mistake) = review_of(game.clone()).grade(ply).filter(|grade| grade.is_mistake())
    else {
        return view! { <ReviewPage game /> }.into_any();
    };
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
                <LinkButton primary=move || drill.read().standing() == Standing::Met to=Link::Review(game)>"Back"</LinkButton>
            </DrillBoard>
        </div>
    }
    .into_any()
}
