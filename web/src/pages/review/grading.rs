use leptos::prelude::*;
use noughts::{app::games::Review, words::count};

use super::own::voice_for;
use crate::{
    chosen::Chosen,
    parts::{board::board, controls::LinkButton, picture::Picture, shown::Shown},
};

/// Shows a game's end, and how the grading goes, until every move is graded.
pub fn when_graded<G: Shown>(
    game: G,
    show: impl Fn(Review<G>) -> AnyView + Send + 'static,
) -> AnyView {
    let (voice, length) = (voice_for(&game), game.moves().len() as u64);
    let (picture, rules) = (Picture::of_game(&game), game.rules());
    let review = Memo::new(move |_| Review::new(game.clone(), voice, G::ORACLE));
    let graded = Memo::new(move |_| review.get().ok());
    let progress = move || {
        let done = review.get().err()?;
        Some(format!("{} Graded {done} of {}.", G::waiting(), count(length, "move")))
    };
    let view = move || match graded.get() {
        Some(review) => untrack(|| show(review)),
        None => {
            let picture = picture.clone();
            view! {
                <div class="arena review">
                    <div class="top"><h1>"Review"</h1><p class="lead">{progress}</p></div>
                    {board(move || picture.clone(), |_| ())}
                    <div class="under">
                        <div class="row fill"><LinkButton to=Chosen::way_back(rules)>"Back to the game"</LinkButton></div>
                    </div>
                </div>
            }
            .into_any()
        }
    };
    view.into_any()
}
