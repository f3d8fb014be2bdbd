use leptos::prelude::*;
use noughts::app::games::Coached;

use crate::drawing::{Figure, Markup};

/// A board as a still picture, with its words for a screen reader.
#[derive(Clone, PartialEq)]
pub struct Still(Markup, String);

impl Still {
    pub fn of<G: Coached>(board: G::Board, draw: fn(G::Board) -> Markup) -> Self {
        Self(draw(board), G::board_told(board).trim_end().into())
    }
}

#[component]
pub fn Diagram(still: Still, #[prop(default = "diagram")] class: &'static str) -> impl IntoView {
    view! { <Figure class markup=still.0 label=still.1 /> }
}
