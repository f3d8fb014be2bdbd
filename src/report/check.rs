use serde::Serialize;

use crate::{
    common::{Mark, Outcome},
    three::{
        Board, Line, Square,
        check::{Comparison, Fault, Verdict},
    },
};

/// The verdict on a board.
#[derive(Serialize)]
pub struct CheckJson<'a> {
    board: Board,
    reachable: bool,
    #[serde(flatten)]
    proof: Option<Proof<'a>>,
    faults: &'a [Fault],
    repairs: &'a [Board],
    #[serde(flatten)]
    detail: Option<Detail<'a>>,
}

#[derive(Serialize)]
struct Proof<'a> {
    state: &'static str,
    next: Option<Mark>,
    winner: Option<Mark>,
    lines: Vec<Line>,
    history: &'a [Square],
    histories: u32,
}

#[derive(Serialize)]
struct Detail<'a> {
    late_move: Option<LateMove<'a>>,
    reachable_if_other_starts: bool,
}

#[derive(Serialize)]
struct LateMove<'a> {
    after: &'a [Square],
    square: Square,
}

impl<'a> CheckJson<'a> {
    pub fn new(board: Board, verdict: &'a Verdict) -> Self {
        let mut json =
            Self { board, reachable: false, proof: None, faults: &[], repairs: &[], detail: None };
        match verdict {
            Verdict::Reachable(proof) => {
                let position = proof.history.position();
                json.reachable = true;
                json.proof = Some(Proof {
                    state: state(position.outcome()),
                    next: position.next(),
                    winner: position.outcome().and_then(Outcome::winner),
                    lines: board.lines().collect(),
                    history: proof.history.moves(),
                    histories: proof.histories,
                });
            }
            Verdict::Unreachable(why) => {
                (json.faults, json.repairs) = (&why.faults, &why.repairs);
                let late = why.late_move.as_ref();
                json.detail = Some(Detail {
                    late_move: late
                        .map(|late| LateMove { after: late.history.moves(), square: late.square }),
                    reachable_if_other_starts: why.reachable_if_other_starts,
                });
            }
        }
        json
    }
}

pub(super) const fn state(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "ongoing",
        Some(Outcome::Won(_)) => "won",
        Some(Outcome::Draw) => "draw",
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
