//! `noughts verify`

use std::io::{self, Write};

use crate::{
    cli::exit::{Exit, conclude},
    common::Mark,
    report::ComparisonJson,
    three::{
        Board,
        check::{is_reachable, verify},
    },
};

/// Hold the check against a search of every game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  noughts verify\n  noughts verify --json")]
pub struct Args {
    /// Print one JSON object for each starter
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    compare(is_reachable, args.json, &mut io::stdout().lock())
}

fn compare(
    check: fn(Board, Mark) -> bool,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<Exit> {
    let (mut exit, mut lines) = (Exit::Success, Vec::new());
    for first in Mark::ALL {
        let comparison = verify(first, check);
        if !comparison.disagreements.is_empty() {
            exit = Exit::NegativeFinding;
        }
        lines.push(if json {
            serde_json::to_string(&ComparisonJson::from(comparison))?
        } else {
            comparison.sentences().join("\n  ")
        });
    }
    conclude(writeln!(out, "{}", lines.join("\n")), exit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_that_only_counts_marks_is_caught() {
        let counts_fit = |board: Board, first: Mark| {
            matches!(
                board.squares(first).len().checked_sub(board.squares(!first).len()),
                Some(0 | 1)
            )
        };
        let mut out = Vec::new();
        assert!(compare(counts_fit, false, &mut out).unwrap() == Exit::NegativeFinding);
        // The counts fit on 6,046 boards.
        assert!(String::from_utf8(out).unwrap().contains("They disagree on 568 boards"));

        let (_, mut closed) = io::pipe().unwrap();
        assert!(compare(counts_fit, false, &mut closed).unwrap() == Exit::NegativeFinding);
    }
}
