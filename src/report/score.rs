use serde::Serialize;

use super::audit::FaultJson;
use crate::{
    common::{Prospect, Ruled},
    judging::{Counts, Example, Missed, Score, question},
};

/// A bot's score.
#[derive(Serialize)]
pub struct ScoreJson<Move> {
    #[serde(flatten)]
    all: Counts,
    share: f64,
    margin: Option<f64>,
    random_share: f64,
    best_share: f64,
    by_side: Sides<Counts>,
    by_ply: Vec<Ply>,
    immediate_wins: Missed,
    blocks: Missed,
    loses_to_random: Sides<Option<f64>>,
    worst: Vec<Mistake<Move>>,
    fault: Option<FaultJson>,
    unasked: u64,
    restarts: u32,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct Sides<T> {
    x: T,
    o: T,
}

impl<T> From<[T; 2]> for Sides<T> {
    fn from([x, o]: [T; 2]) -> Self {
        Self { x, o }
    }
}

#[derive(Serialize)]
struct Ply {
    /// That of the answer, counting from 1.
    ply: usize,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Mistake<Move> {
    question: String,
    answer: Move,
    before: Prospect,
    after: Prospect,
    sound: Vec<Move>,
    why: String,
}

impl<Move: Copy> ScoreJson<Move> {
    pub fn new<Game: Ruled<Move = Move>>(score: &Score<Game>) -> Self {
        let plies = (1..).zip(&score.by_ply).map(|(ply, &counts)| Ply { ply, counts });
        let mistake = |example: &Example<Game>| Mistake {
            question: question(&example.asked()),
            answer: example.played(),
            before: example.before,
            after: example.after,
            sound: example.holding.clone(),
            why: example.why.clone(),
        };
        Self {
            all: score.all,
            share: score.all.share(),
            margin: score.margin,
            random_share: score.random_share(),
            best_share: score.best_share(),
            by_side: score.by_side.into(),
            by_ply: plies.filter(|ply| ply.counts.positions > 0).collect(),
            immediate_wins: score.wins,
            blocks: score.blocks,
            loses_to_random: score.losing_chances.into(),
            worst: score.worst.iter().map(mistake).collect(),
            fault: score.first_fault.as_ref().map(FaultJson::new),
            unasked: score.unasked,
            restarts: 0,
            notes: Vec::new(),
        }
    }

    /// With remarks on how the answers were come by.
    #[must_use]
    pub fn noting(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// With how often the bot's program was started again.
    #[must_use]
    pub fn restarted(self, restarts: u32) -> Self {
        Self { restarts, ..self }
    }
}
