//! The findings, for programs.

use std::time::Duration;

use noughts::{
    Game, Mark, Square,
    audit::{Cause, Verdict, fatal_mistake, question},
    coach::Grade,
    link::Link,
};
use serde::Serialize;

use super::{Findings, program::Failure, report};
use crate::options::address;

#[derive(Serialize)]
struct ReportJson<'a> {
    verdict: Verdict,
    positions: usize,
    losing_game: Option<Example<'a>>,
    wins_slipped: usize,
    slipped_game: Option<Example<'a>>,
    fault: Option<Fault<'a>>,
    first_ms: Option<f64>,
    slowest_ms: Option<f64>,
}

#[derive(Serialize)]
struct Example<'a> {
    bot: Mark,
    moves: &'a [Square],
    mistake_ply: u8,
    why: String,
    link: String,
}

#[derive(Serialize)]
struct Fault<'a> {
    kind: &'static str,
    question: String,
    message: String,
    stderr: &'a str,
}

pub fn line(Findings { report, timings, stderr, .. }: &Findings) -> serde_json::Result<String> {
    let milliseconds = |taken: Duration| taken.as_micros() as f64 / 1000.0;
    serde_json::to_string(&ReportJson {
        verdict: report.verdict(),
        positions: report.positions,
        losing_game: report
            .losing_game
            .as_ref()
            .and_then(|game| example(game, fatal_mistake(game))),
        wins_slipped: report.slips.len(),
        slipped_game: report.slips.first().and_then(|slip| example(&slip.game, slip.mistake())),
        fault: report.breakdown.as_ref().map(|breakdown| Fault {
            kind: kind(&breakdown.cause),
            question: question(&breakdown.game),
            message: report::complaint(&breakdown.cause),
            stderr,
        }),
        first_ms: timings.first.map(milliseconds),
        slowest_ms: timings.slowest.as_ref().map(|(taken, _)| milliseconds(*taken)),
    })
}

fn example(game: &Game, mistake: Option<Grade>) -> Option<Example<'_>> {
    let mistake = mistake?;
    Some(Example {
        bot: mistake.mark,
        moves: game.moves(),
        mistake_ply: mistake.ply,
        why: mistake.why.to_string(),
        link: address(&Link::Analyze(game.clone())),
    })
}

fn kind(cause: &Cause<Failure>) -> &'static str {
    match cause {
        Cause::Illegal(..) => "illegal",
        Cause::NoAnswer(Failure::Nonsense(_)) => "nonsense",
        Cause::NoAnswer(Failure::Unasked(_)) => "unasked",
        Cause::NoAnswer(Failure::Flood) => "flood",
        Cause::NoAnswer(Failure::Silence { .. }) => "silence",
        Cause::NoAnswer(Failure::NotReading) => "not_reading",
        Cause::NoAnswer(Failure::Exit(_) | Failure::ClosedOutput) => "exit",
    }
}
