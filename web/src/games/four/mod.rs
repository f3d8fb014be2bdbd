mod board;
mod editor;
mod oracle;
mod rack;

use leptos::prelude::*;
use noughts::four::{Board, Column, Game, Place, coach::Sign, solver::oracle::Oracle};

use self::{
    editor::{Editor, ROW_NUMBERS},
    oracle::FromWorker,
};
use crate::{
    drawing::{self, Markup},
    parts::{
        diagram::{Axes, Drawn},
        picture::Picture,
        reader::{ReadBoards, Reader},
        shown::Shown,
    },
};

impl Drawn for Game {
    fn diagram(board: Board) -> Markup {
        drawing::four::diagram(board)
    }
}

impl Shown for Game {
    const ORACLE: &dyn Oracle = &FromWorker;
    const EDITING: &str = "Press a place for X, O or empty.";
    const AXES: Axes = [&["1", "2", "3", "4", "5", "6", "7"], ROW_NUMBERS];
    const SAMPLE_BOARD: &str = "......./......./......./....O../..X.X../..OXO..";

    fn table(picture: Memo<Picture<Self>>, on_press: Callback<(Column,)>) -> AnyView {
        view! { <board::Board picture on_press /> }.into_any()
    }

    fn editor(picture: Memo<Picture<Self>>, on_press: Callback<(Place,)>) -> AnyView {
        view! { <Editor picture on_press /> }.into_any()
    }

    fn line_counts() -> Markup {
        drawing::four::line_counts()
    }

    fn signs(signs: &[Sign], board: Board) -> Markup {
        drawing::four_signs::signs(signs, board)
    }

    fn key(sign: Sign) -> Markup {
        drawing::four_signs::key(sign)
    }

    fn board_reader(reader: Reader) -> ReadBoards<Board> {
        reader.four_boards
    }

    fn is_oracle_busy() -> bool {
        oracle::state().is_wanted
    }

    fn is_oracle_stuck() -> bool {
        oracle::state().trouble.is_some()
    }

    fn waiting() -> &'static str {
        if oracle::has_failed() { "This needs the solver." } else { "Working it out…" }
    }
}
