pub mod board;

use leptos::prelude::*;
use noughts::{Board, Game, Square, coach::Sign};

use self::board::Purpose;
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
        drawing::three::diagram(board)
    }
}

impl Shown for Game {
    const ORACLE: &() = &();
    const EDITING: &str = "Press a square for X, O or empty.";
    const AXES: Axes = [&["C1", "C2", "C3"], &["R1", "R2", "R3"]];
    const SAMPLE_BOARD: &str = "XO.\n.X.\n..O";

    fn table(picture: Memo<Picture<Self>>, on_press: Callback<(Square,)>) -> AnyView {
        view! { <board::Board purpose=Purpose::Play picture on_press /> }.into_any()
    }

    fn editor(picture: Memo<Picture<Self>>, on_press: Callback<(Square,)>) -> AnyView {
        view! { <board::Board purpose=Purpose::Check picture on_press /> }.into_any()
    }

    fn line_counts() -> Markup {
        drawing::three::line_counts()
    }

    fn signs(signs: &[Sign], board: Board) -> Markup {
        drawing::three_signs::signs(signs, board)
    }

    fn key(sign: Sign) -> Markup {
        drawing::three_signs::key(sign)
    }

    fn board_reader(reader: Reader) -> ReadBoards<Board> {
        reader.three_boards
    }
}
