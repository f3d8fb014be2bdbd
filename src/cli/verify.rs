//! `noughts verify`

use std::io::{self, Write};

use crate::{
    cli::{
        exit::{Exit, conclude},
        wrap,
    },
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
    let mut out: Box<dyn Write> =
        if args.json { Box::new(io::stdout()) } else { Box::new(wrap::stdout()) };
    compare(is_reachable, args.json, &mut out)
}

pub fn compare(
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
