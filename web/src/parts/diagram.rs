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

/// The labels of a board's columns from the left, and of its rows from the top.
pub type Axes = [&'static [&'static str]; 2];

#[component]
pub fn LabelledDiagram(still: Still, axes: Axes) -> impl IntoView {
    let [columns, rows] = axes;
    view! { <span class="labelled"><Axis class="across" labels=columns /><Axis class="down" labels=rows /><Diagram still /></span> }
}

#[component]
pub fn Axis(class: &'static str, labels: &'static [&'static str]) -> impl IntoView {
    view! {
        <span class=format!("axis {class}") aria-hidden="true">
            {labels.iter().map(|&label| view! { <span data-label=label /> }).collect_view()}
        </span>
    }
}
