//! One board's verdict: in full, on a line, or as JSON.

use crate::{
    cli::draw::{self, BOLD},
    common::words::{count, sentence},
    report::CheckJson,
    three::{Board, check::Verdict},
};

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
    let mut text = format!("{board}  {}. {}", verdict.title(), verdict.summary());
    if let Verdict::Unreachable(why) = verdict {
        verdict
            .sentences()
            .iter()
            .take(why.faults.len())
            .for_each(|reason| text.extend([" ", reason]));
        if let Some(&repair) = why.repairs.first() {
            text += &format!(" To repair it, {}.", why.describe_repair(repair));
        }
    }
    text
}

/// An object without its closing brace, for the notes to follow.
pub fn as_open_json(board: Board, verdict: &Verdict) -> serde_json::Result<String> {
    let mut text = serde_json::to_string(&CheckJson::new(board, verdict))?;
    text.pop();
    Ok(text)
}
