use leptos::prelude::*;
use noughts::app::games::Coached;

use crate::drawing::{Figure, Markup};

/// A board as a still picture, with its words for a screen reader.
#[derive(Clone, PartialEq)]
pub struct Still(Markup, String);

/// A game whose boards can be drawn as stills.
pub trait Drawn: Coached {
    /// A whole board as one image.
    fn diagram(board: Self::Board) -> Markup;

    fn still(board: Self::Board) -> Still {
        Still(Self::diagram(board), Self::board_told(board).trim_end().into())
    }
}

#[component]
pub fn Diagram(still: Still, #[prop(default = "diagram")] class: &'static str) -> impl IntoView {
    view! { <Figure class markup=still.0 label=still.1 /> }
}
