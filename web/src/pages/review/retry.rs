//! Playing on from a move of the game: a second try, or either side of what followed.

use leptos::prelude::*;
use noughts::{
    app::{
        games::{Review, Side},
        link::Link,
        practice::{Drill, Standing},
    },
    training::Aim,
};

use super::{grading::when_graded, page::ReviewPage};
use crate::{
    parts::{
        controls::LinkButton,
        drill::{DrillBoard, MoveCount, kept_drill},
        shown::Shown,
    },
    platform::place,
};

/// A second try at a move. One that has nothing to put right shows the review.
pub fn retry<G: Shown>(game: G, ply: usize) -> AnyView {
    when_graded(game, move |review| {
        let Some((aim, words)) = review.step(ply).and_then(|step| review.retry_aim(step)) else {
            return view! { <ReviewPage review /> }.into_any();
        };
        let drill = Drill::new(review.game.up_to(ply - 1), aim);
        let link = Link::Retry(review.game.clone(), ply);
        exercise(review.game, &link, format!("Move {ply} again"), &words, drill, None)
    })
}

/// One side of the win or the plan that a move gave away.
pub fn take_side<G: Shown>(game: G, ply: usize, side: Side) -> AnyView {
    when_graded(game, move |review: Review<G>| {
        let review = StoredValue::new(review);
        let found = Memo::new(move |_| review.read_value().rehearsal(ply, side, G::ORACLE));
        let show = move || {
            let (found, review) = (found.get(), review.get_value());
            untrack(|| match found {
                None => view! { <p class="waiting" role="status">{G::waiting()}</p> }.into_any(),
                Some(None) => view! { <ReviewPage review /> }.into_any(),
                Some(Some((start, aim, words))) => {
                    rehearse(review.game, ply, Drill::new(start, aim), aim, &words)
                }
            })
        };
        show.into_any()
    })
}

fn rehearse<G: Shown>(game: G, ply: usize, drill: Drill<G>, aim: Aim, words: &str) -> AnyView {
    let (win, defend) = (Link::Win(game.clone(), ply), Link::Defend(game.clone(), ply));
    let (title, link, other) = match aim {
        Aim::FollowPlan => ("Try the plan", win, Some((defend, "Defend instead"))),
        Aim::FacePlan => ("Face the plan", defend, Some((win, "Take the plan's side"))),
        _ => ("Try the win", win, None),
    };
    exercise(game, &link, title.into(), words, drill, other)
}

/// `other` leads to the same board from its other side.
fn exercise<G: Shown>(
    game: G,
    link: &Link<G>,
    title: String,
    aim: &str,
    drill: Drill<G>,
    other: Option<(Link<G>, &'static str)>,
) -> AnyView {
    let lead = format!("You are {}, against Queen. Your aim: {aim}.", drill.learner());
    let drill = kept_drill(link.to_string(), drill);
    let other = other.map(|(link, name)| {
        let afresh = link.to_string();
        view! { <div class="rest"><LinkButton to=link.to_string() on:click=move |_| place::forget(&afresh)>{name}</LinkButton></div> }
    });
    view! {
        <div class="arena">
            <div class="top">
                <div class="heading"><h1>{title}</h1><MoveCount drill /></div>
                <p class="lead">{lead}</p>
            </div>
            <DrillBoard drill>
                <LinkButton primary=move || drill.read().standing() == Standing::Met to=Link::Review(game).to_string()>"Back"</LinkButton>
            </DrillBoard>
            {other}
        </div>
    }
    .into_any()
}
