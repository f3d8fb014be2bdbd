use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Coached, Playable, Ruled, Told};
use crate::common::{
    Mark, Outcome, Rng,
    training::{Aim, Lesson, Task},
    words::{all_of, grouped, in_order, sentence},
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
    /// For a board that `history` reaches. `won` words a win, such as `X has won`.
    pub(crate) fn reachable(
        history: G,
        histories: u128,
        lines: Json,
        won: impl Fn(Mark) -> String,
    ) -> Self {
        let state = match history.outcome() {
            None => format!("{} is next.", history.turn()),
            Some(Outcome::Draw) => "A draw, so nobody is next.".into(),
            Some(Outcome::Won(winner)) => won(winner) + ", so nobody is next.",
        };
        let (moves, first) = (in_order(history.moves()), history.first());
        let orders = u64::try_from(histories).map_or(format!("about {histories:.1e}"), grouped);
        let evidence = match histories {
            _ if moves.is_empty() => "Every game starts here.".into(),
            1 => format!("With {first} starting, just one order of moves reaches it: {moves}."),
            _ => {
                format!("With {first} starting, {orders} orders of moves reach it. One is {moves}.")
            }
        };
        let worded = Self::worded("Reachable", state.clone(), vec![state, evidence]);
        Self { is_reachable: true, history: Some(history), histories, lines, ..worded }
    }

    /// For a board with these faults. A game adds its repairs, and any evidence.
    pub(crate) fn unreachable<F: Copy + Serialize>(
        faults: &[F],
        name: fn(F) -> &'static str,
        sentences: Vec<String>,
    ) -> Self {
        let summary = sentence(all_of(faults.iter().copied().map(name)));
        Self {
            faults: faults.len(),
            fault_codes: json!(faults),
            ..Self::worded("Unreachable", summary, sentences)
        }
    }

    fn worded(title: &'static str, summary: String, sentences: Vec<String>) -> Self {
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
