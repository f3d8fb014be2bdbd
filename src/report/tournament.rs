use serde::Serialize;

use super::{
    audit::{ExampleJson, FaultJson},
    score::ScoreJson,
};
use crate::{
    common::Ruled,
    judging::{Lesson, Placement, Results, Standing, Verdict},
};

/// One bot's place in a tournament.
#[derive(Serialize)]
pub struct StandingJson<'a, Move> {
    name: &'a str,
    verdict: Verdict,
    #[serde(flatten)]
    total: Results,
    points: f64,
    rank: usize,
    score: Option<ScoreJson<Move>>,
    losing_game: Option<ExampleJson<Move>>,
    fault: Option<FaultJson>,
    against: Vec<Pairing<'a>>,
    feedback: String,
    rating: Option<i32>,
    rating_margin: Option<i32>,
    ladder: Option<Placement>,
    turning_point: Option<&'a Lesson>,
    partial: bool,
}

#[derive(Serialize)]
struct Pairing<'a> {
    name: &'a str,
    #[serde(flatten)]
    results: Results,
}

impl<'a, Move: Copy> StandingJson<'a, Move> {
    /// `feedback` is the text for the bot's author. A `partial` tournament was interrupted.
    pub fn new(
        standing: &'a Standing<impl Ruled<Move = Move>>,
        feedback: String,
        partial: bool,
    ) -> Self {
        let Standing { name, audit, score, against, rating, rank } = standing;
        Self {
            name,
            verdict: audit.verdict,
            total: standing.total(),
            points: standing.total().points(),
            rank: *rank,
            score: score.as_ref().map(ScoreJson::new),
            losing_game: audit.losing_game.as_ref().map(ExampleJson::new),
            fault: audit.breakdown.as_ref().map(FaultJson::new),
            against: against
                .iter()
                .map(|(name, results)| Pairing { name, results: *results })
                .collect(),
            feedback,
            rating: rating.map(|it| it.rating),
            rating_margin: rating.map(|it| it.margin),
            ladder: audit.placement,
            turning_point: audit.turning_point.as_ref(),
            partial,
        }
    }
}
