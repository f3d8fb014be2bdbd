use std::time::Duration;

use serde::Serialize;

use crate::{
    app::link,
    common::{Mark, Ruled},
    judging::{Audit, Breakdown, Example, Lesson, Placement, Verdict, question},
};

/// The findings of an audit.
#[derive(Serialize)]
pub struct AuditJson<Move> {
    verdict: Verdict,
    positions: usize,
    losing_game: Option<ExampleJson<Move>>,
    wins_slipped: usize,
    slipped_game: Option<ExampleJson<Move>>,
    fault: Option<FaultJson>,
    first_ms: Option<f64>,
    slowest_ms: Option<f64>,
    games: Option<u32>,
    inconsistent: Option<InconsistencyJson<Move>>,
    ladder: Option<Placement>,
    turning_point: Option<Lesson>,
}

#[derive(Serialize)]
pub(super) struct ExampleJson<Move> {
    bot: Mark,
    moves: Vec<Move>,
    mistake_ply: usize,
    why: String,
    link: String,
}

#[derive(Serialize)]
pub(super) struct FaultJson {
    kind: &'static str,
    question: String,
    message: String,
    stderr: String,
}

#[derive(Serialize)]
struct InconsistencyJson<Move> {
    question: String,
    answers: [Move; 2],
}

impl<Move: Copy> AuditJson<Move> {
    pub fn new(audit: &Audit<impl Ruled<Move = Move>>) -> Self {
        Self {
            verdict: audit.verdict,
            positions: audit.positions,
            losing_game: audit.losing_game.as_ref().map(ExampleJson::new),
            wins_slipped: audit.thrown_wins.len(),
            slipped_game: audit.slips.first().map(ExampleJson::new),
            fault: audit.breakdown.as_ref().map(FaultJson::new),
            first_ms: None,
            slowest_ms: None,
            games: audit.games,
            ladder: audit.placement,
            turning_point: audit.turning_point.clone(),
            inconsistent: (audit.inconsistency.as_ref())
                .map(|it| InconsistencyJson { question: question(&it.game), answers: it.answers }),
        }
    }

    /// With the time of the first answer, and of the slowest after it.
    #[must_use]
    pub fn timed(self, first: Option<Duration>, slowest: Option<Duration>) -> Self {
        let milliseconds = |taken: Duration| taken.as_micros() as f64 / 1000.0;
        Self { first_ms: first.map(milliseconds), slowest_ms: slowest.map(milliseconds), ..self }
    }
}

impl<Move: Copy> ExampleJson<Move> {
    pub fn new(example: &Example<impl Ruled<Move = Move>>) -> Self {
        Self {
            bot: example.game.turn_after(example.ply - 1),
            moves: example.game.moves().into(),
            mistake_ply: example.ply,
            why: example.why.clone(),
            link: link::to_analysis(&example.game),
        }
    }
}

impl FaultJson {
    pub fn new(Breakdown { game, fault }: &Breakdown<impl Ruled>) -> Self {
        let (message, stderr) = (fault.message.clone(), fault.stderr.clone());
        Self { kind: fault.kind, question: question(game), message, stderr }
    }
}
