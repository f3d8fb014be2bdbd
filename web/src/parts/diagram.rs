use leptos::prelude::*;
use noughts::{Board, coach};

use crate::drawing::{self, Figure};

/// A small, still board.
#[component]
pub fn Diagram(board: Board, #[prop(default = "diagram")] class: &'static str) -> impl IntoView {
    let label = coach::board_told(board, None).trim_end().to_owned();
    view! { <Figure class markup=drawing::diagram(board) label /> }
}
