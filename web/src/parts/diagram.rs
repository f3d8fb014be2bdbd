use leptos::prelude::*;
use noughts::Board;

use crate::{
    drawing::{self, Figure},
    platform::speech,
};

/// A small, still board.
#[component]
pub fn Diagram(board: Board, #[prop(default = "diagram")] class: &'static str) -> impl IntoView {
    let label = speech::of_board(board, None).trim_end().to_owned();
    view! { <Figure class markup=drawing::diagram(board) label /> }
}
