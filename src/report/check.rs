use serde::Serialize;
use serde_json::Value as Json;

use super::fields::MoveField;
use crate::{
    common::{
        Mark, Outcome, Playable,
        game::{Finding, Taught},
    },
    three::{Board, check::Comparison},
};

/// The verdict on a board.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct CheckJson<'a, G: Taught> {
    board: String,
    reachable: bool,
    #[serde(flatten)]
    proof: Option<Proof<'a, G>>,
    faults: &'a Json,
    repairs: Vec<String>,
    #[serde(flatten)]
    refutation: Option<Refutation<'a, G>>,
    /// Only O is stated, since a board that is read back without it is taken for X's.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Mark>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Proof<'a, G: Taught> {
    state: &'static str,
    next: Option<Mark>,
    winner: Option<Mark>,
    lines: &'a Json,
    history: &'a [G::Move],
    histories: u128,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Refutation<'a, G: Taught> {
    late_move: Option<LateMove<'a, G>>,
    reachable_if_other_starts: bool,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct LateMove<'a, G: Taught> {
    after: &'a [G::Move],
    #[serde(flatten)]
    choice: MoveField<G::Rules>,
}

impl<'a, G: Taught> CheckJson<'a, G> {
    pub fn new(board: G::Board, first: Mark, finding: &'a Finding<G>) -> Self {
        let (reachable, history) = (finding.is_reachable, finding.history.as_ref());
        let proof = |game: &'a G| Proof {
            state: match game.outcome() {
                None => "ongoing",
                Some(Outcome::Won(_)) => "won",
                Some(Outcome::Draw) => "draw",
            },
            next: G::Rules::next(game.position()),
            winner: game.winner(),
            lines: &finding.lines,
            history: game.moves(),
            histories: finding.histories,
        };
        let late = |(game, choice): (&'a G, _)| LateMove {
            after: game.moves(),
            choice: MoveField(choice),
        };
        Self {
            board: board.to_string(),
            reachable,
            first: (first == Mark::O).then_some(first),
            proof: history.filter(|_| reachable).map(proof),
            faults: &finding.fault_codes,
            repairs: finding.repairs.iter().map(|(board, _)| board.to_string()).collect(),
            refutation: (!reachable).then(|| Refutation {
                late_move: history.zip(finding.late_move).map(late),
                reachable_if_other_starts: finding.reachable_if_other_starts,
            }),
        }
    }
}

/// Text that could not be read.
#[derive(Serialize)]
pub struct ErrorJson<'a> {
    pub line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<&'a str>,
    pub error: String,
}

/// How the check compares with a search of every game.
#[derive(Serialize)]
pub struct ComparisonJson {
    first: Mark,
    games: u32,
    labellings: u32,
    reached: u32,
    accepted: u32,
    disagreements: Vec<Board>,
}

impl From<Comparison> for ComparisonJson {
    fn from(comparison: Comparison) -> Self {
        let Comparison { first, games, boards, reached, accepted, disagreements } = comparison;
        Self { first, games, labellings: boards, reached, accepted, disagreements }
    }
}
