use super::Coached;
use crate::{common::Mark, three::check::NoGame};

/// A game whose boards can be set up freely, and checked.
pub trait Checked: Coached {
    /// Where one mark can be.
    type Place: Copy + Send + Sync;

    /// How a link writes a board.
    const BOARD_FORM: &str;

    fn get(board: Self::Board, place: Self::Place) -> Option<Mark>;

    fn with(board: Self::Board, place: Self::Place, content: Option<Mark>) -> Self::Board;

    fn place_name(place: Self::Place) -> String;

    /// Named boards. Each name is true with X starting.
    fn examples() -> Vec<(&'static str, Self::Board)>;

    fn is_reachable(board: Self::Board, first: Mark) -> bool;

    fn finding(board: Self::Board, first: Mark) -> Finding<Self>;

    /// A game with this one's rules and starter that ends on the board.
    fn reaching(&self, board: Self::Board) -> Result<Self, NoGame>;
}

/// The verdict on a board, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding<G: Coached> {
    pub is_reachable: bool,
    pub title: &'static str,
    /// One short sentence.
    pub summary: String,
    /// The whole explanation. It starts with one for each fault.
    pub sentences: Vec<String>,
    pub faults: usize,
    /// The game that reaches the board, or that ended before it.
    pub history: Option<G>,
    pub signs: Vec<G::Sign>,
    /// The nearest legal boards, each with its change as a clause.
    pub repairs: Vec<(G::Board, String)>,
}

impl<G: Coached> Finding<G> {
    pub(super) fn worded(title: &'static str, summary: String, sentences: Vec<String>) -> Self {
        let (history, signs, repairs) = (None, Vec::new(), Vec::new());
        Self { is_reachable: false, title, summary, sentences, faults: 0, history, signs, repairs }
    }
}
