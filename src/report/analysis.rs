use serde::Serialize;

use super::fields::MoveField;
use crate::{
    app::link,
    common::{
        Mark, Prospect, Ruled, Solved, Value,
        game::{Explained, PlanJson},
    },
};

/// The value of a position, and of each move in it.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct AnalysisJson<'a, R: Solved> {
    board: String,
    next: Option<Mark>,
    result: Option<Prospect>,
    plies: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    moves: Vec<MoveJson<R>>,
    winner: Option<Mark>,
    vanishes: Option<R::Move>,
    history: &'a [R::Move],
    link: String,
    first: Mark,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<PlanJson>,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct MoveJson<R: Solved> {
    #[serde(flatten)]
    choice: MoveField<R>,
    result: Prospect,
    plies: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    why: String,
}

impl<'a, R: Solved> AnalysisJson<'a, R> {
    pub fn new(game: &'a R::Game, solver: &mut R::Solver) -> Self {
        let moves = R::explain(game.position(), solver);
        let value = moves.iter().map(|it| it.value).max();
        let json = |Explained { choice, value, why, .. }: Explained<R>| MoveJson {
            choice: MoveField(choice),
            result: value.prospect(),
            plies: value.plies(),
            score: R::score(game.position(), value),
            why: why.to_string(),
        };
        Self {
            board: game.board().to_string(),
            first: game.first(),
            next: R::next(game.position()),
            result: value.map(Value::prospect),
            plies: value.and_then(Value::plies),
            score: value.and_then(|value| R::score(game.position(), value)),
            moves: moves.into_iter().map(json).collect(),
            winner: game.winner(),
            vanishes: R::vanishing(game.position()),
            history: game.moves(),
            link: link::to_analysis(game),
            plan: R::plan_now(game.position(), solver),
        }
    }
}
