use std::time::Duration;

use serde::Serialize;

use crate::{
    app::link::Link,
    common::Mark,
    three::{
        Game, Square,
        audit::{Report, Verdict, fatal_mistake},
        coach::Grade,
    },
};

/// The findings of an audit.
#[derive(Serialize)]
pub struct AuditJson<'a> {
    verdict: Verdict,
    positions: usize,
    losing_game: Option<Example<'a>>,
    wins_slipped: usize,
    slipped_game: Option<Example<'a>>,
    fault: Option<FaultJson>,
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

/// What cut an audit short. Only whoever ran the bot can tell.
#[derive(Serialize)]
pub struct FaultJson {
    pub kind: &'static str,
    pub question: String,
    pub message: String,
    pub stderr: String,
}

impl<'a> AuditJson<'a> {
    /// The times are those of the first answer, and of the slowest after it.
    pub fn new<E>(
        report: &'a Report<E>,
        fault: Option<FaultJson>,
        first: Option<Duration>,
        slowest: Option<Duration>,
    ) -> Self {
        let milliseconds = |taken: Duration| taken.as_micros() as f64 / 1000.0;
        Self {
            verdict: report.verdict(),
            positions: report.positions,
            losing_game: report
                .losing_game
                .as_ref()
                .and_then(|game| example(game, fatal_mistake(game))),
            wins_slipped: report.slips.len(),
            slipped_game: report.slips.first().and_then(|slip| example(&slip.game, slip.mistake())),
            fault,
            first_ms: first.map(milliseconds),
            slowest_ms: slowest.map(milliseconds),
        }
    }
}

fn example(game: &Game, mistake: Option<Grade>) -> Option<Example<'_>> {
    let mistake = mistake?;
    Some(Example {
        bot: mistake.mark,
        moves: game.moves(),
        mistake_ply: mistake.ply,
        why: mistake.why.to_string(),
        link: Link::Analyze(game.clone()).address(),
    })
}
