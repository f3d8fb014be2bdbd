//! One board's verdict: in full, on a line, or as JSON.

use noughts::{
    Board, Line, Mark, Outcome, Square,
    check::{Fault, Verdict},
    words::{count, sentence},
};
use serde::Serialize;

use crate::draw::{self, BOLD};

const REPAIRS_SHOWN: usize = 5;

pub fn in_full(board: Board, verdict: &Verdict) -> String {
    let mut text = format!("{}\n\n{BOLD}{}.{BOLD:#} ", draw::board(board), verdict.title());
    text += &verdict.sentences().join("\n");
    if let Verdict::Unreachable(why) = verdict {
        text += &format!("\n\nNearest repairs ({}):", why.repairs.len());
        for &repair in why.repairs.iter().take(REPAIRS_SHOWN) {
            text += &format!("\n  {repair}  {}", sentence(why.describe_repair(repair)));
        }
        if why.repairs.len() > REPAIRS_SHOWN {
            let more = count((why.repairs.len() - REPAIRS_SHOWN) as u64, "other");
            text += &format!("\n  and {more}, which --json lists");
        }
    }
    text
}

pub fn on_a_line(board: Board, verdict: &Verdict) -> String {
    format!("{board}  {}. {}", verdict.title(), verdict.summary())
}

#[derive(Serialize)]
struct Json<'a> {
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

/// An object without its closing brace, for the notes to follow.
pub fn as_open_json(board: Board, verdict: &Verdict) -> serde_json::Result<String> {
    let mut json =
        Json { board, reachable: false, proof: None, faults: &[], repairs: &[], detail: None };
    match verdict {
        Verdict::Reachable(proof) => {
            let position = proof.history.position();
            json.reachable = true;
            json.proof = Some(Proof {
                state: match position.outcome() {
                    None => "ongoing",
                    Some(Outcome::Won(_)) => "won",
                    Some(Outcome::Draw) => "draw",
                },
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
    let mut text = serde_json::to_string(&json)?;
    text.pop();
    Ok(text)
}
