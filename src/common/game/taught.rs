use serde_json::Value as Json;

use super::{Coached, Playable, Ruled, Told};
use crate::common::{
    Mark, Rng,
    training::{Aim, Lesson, Task},
};

pub type Theme<G> = <<G as Ruled>::Rules as Playable>::Theme;

/// A game with a check of boards that are set up freely, lessons and puzzles.
pub trait Taught: Coached {
    /// Where one mark can be.
    type Place: Copy + Send + Sync;

    /// How a link writes a board.
    const BOARD_FORM: &str;
    /// Boards to try the check on, after their names. Each name is true with X starting.
    const EXAMPLES: &[(&str, &str)];
    const LESSONS: &[Lesson<Self::Rules>];

    fn get(board: Self::Board, place: Self::Place) -> Option<Mark>;

    fn with(board: Self::Board, place: Self::Place, content: Option<Mark>) -> Self::Board;

    fn place_name(place: Self::Place) -> String;

    fn examples() -> Vec<(&'static str, Self::Board)> {
        Self::EXAMPLES
            .iter()
            .filter_map(|&(name, board)| Some((name, board.parse().ok()?)))
            .collect()
    }

    /// Whether a board alone says all that matters under these rules.
    fn can_check(_rules: Self::Rules) -> bool {
        true
    }

    fn is_reachable(board: Self::Board, first: Mark) -> bool;

    fn finding(board: Self::Board, first: Mark) -> Finding<Self>;

    /// A game with this one's rules and starter that ends on the board.
    fn reaching(&self, board: Self::Board) -> Result<Self, NoGame>;

    fn puzzle(theme: Theme<Self>, level: u8, rng: &mut Rng) -> Puzzle<Self>;

    /// The puzzle for a date written as a number, such as 20270131. It is the same for everyone.
    fn daily_puzzle(date: u32) -> Puzzle<Self>;

    /// The rules that a theme's puzzles are played under.
    fn rules_of(_theme: Theme<Self>) -> Self::Rules {
        Self::Rules::USUAL
    }

    /// What a lesson says of the learner's turn, in place of the usual feedback.
    fn guidance(&self, _lesson: &Lesson<Self::Rules>) -> Option<Told<Self>> {
        None
    }

    fn set_up(task: &Task<Self::Rules>) -> Self {
        let game = task.rules.read_game(task.moves, Mark::X);
        game.unwrap_or_else(|_| task.rules.new_game(Mark::X))
    }
}

/// Why a board stands for no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoGame {
    #[error(
        "a Vanishing board does not show which mark goes next: give its moves in order instead"
    )]
    AgesUnknown,
    #[error("no legal game reaches that board")]
    Unreachable,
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
    /// The name of each fault for programs, as a list.
    pub fault_codes: Json,
    /// The lines on a reachable board, as a list in the game's own shape.
    pub lines: Json,
    /// The game that reaches the board, or that ended before it.
    pub history: Option<G>,
    /// How many orders of moves reach it.
    pub histories: u128,
    /// The move that was made after `history` had ended.
    pub late_move: Option<G::Move>,
    pub reachable_if_other_starts: bool,
    pub signs: Vec<G::Sign>,
    /// What the signs show, where the sentences do not say.
    pub caption: Option<String>,
    /// The nearest legal boards, each with its change as a clause.
    pub repairs: Vec<(G::Board, String)>,
}

impl<G: Coached> Finding<G> {
    /// The words alone, for a game to add its evidence to.
    pub(crate) fn worded(title: &'static str, summary: String, sentences: Vec<String>) -> Self {
        Self {
            is_reachable: false,
            title,
            summary,
            sentences,
            faults: 0,
            fault_codes: Json::Array(Vec::new()),
            lines: Json::Array(Vec::new()),
            history: None,
            histories: 0,
            late_move: None,
            reachable_if_other_starts: false,
            signs: Vec::new(),
            caption: None,
            repairs: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G: Ruled> {
    pub theme: Theme<G>,
    pub task: String,
    pub challenge: Challenge<G>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge<G: Ruled> {
    /// Find the move, or the moves.
    Play(G, Aim),
    /// Say whether a game that X starts can reach this board.
    Judge(G::Board),
}
