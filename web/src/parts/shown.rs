//! What the pages need of a game to show it. `games/` has each game's own.

use leptos::prelude::*;
use noughts::{
    app::games::{AnyRules, Signpost, Taught},
    coach::Voice,
};

use super::{
    diagram::{Axes, Drawn},
    picture::Picture,
    reader::{ReadBoards, Reader},
};
use crate::drawing::Markup;

pub trait Shown: Taught + Drawn<Rules: Into<AnyRules>> {
    /// Whatever asks it is run again when an answer comes.
    const ORACLE: &Self::Oracle;
    /// How to set a board up.
    const EDITING: &str;
    const SAMPLE_BOARD: &str;
    const AXES: Axes;

    /// A board to play on. It knows no rules: it draws a picture and reports presses.
    fn table(picture: Memo<Picture<Self>>, on_press: Callback<(Self::Move,)>) -> AnyView;

    /// A board on which any place can be pressed, and whose marks show their order in the game.
    fn editor(picture: Memo<Picture<Self>>, on_press: Callback<(Self::Place,)>) -> AnyView;

    /// How many lines pass through each place.
    fn line_counts() -> Markup;

    fn signs(signs: &[Self::Sign], board: Self::Board) -> Markup;

    /// A sign by itself, for the key.
    fn key(sign: Self::Sign) -> Markup;

    fn board_reader(reader: Reader) -> ReadBoards<Self::Board>;

    /// What stands in for words that the oracle has not allowed yet.
    fn waiting() -> &'static str {
        ""
    }

    /// Whether anything is waiting for the oracle.
    fn is_oracle_busy() -> bool {
        false
    }

    /// Whether it is waiting in vain.
    fn is_oracle_stuck() -> bool {
        false
    }

    fn with_signs(picture: Picture<Self>, signs: &[Self::Sign], voice: Voice) -> Picture<Self> {
        let told: Vec<String> = signs.iter().map(|sign| sign.told(voice)).collect();
        Picture { signs: Self::signs(signs, picture.board), signs_told: told.join(" "), ..picture }
    }
}
