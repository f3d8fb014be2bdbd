use serde::Serialize;

use crate::{
    app::link,
    common::{Mark, Outcome, Prospect},
    three::{Board, Game, Square, coach, solver},
};

/// The value of a position, and of each move in it.
#[derive(Serialize)]
pub struct AnalysisJson<'a> {
    board: Board,
    next: Option<Mark>,
    result: Option<Prospect>,
    plies: Option<u8>,
    moves: Vec<MoveJson>,
    winner: Option<Mark>,
    vanishes: Option<Square>,
    history: &'a [Square],
    link: String,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

#[derive(Serialize)]
struct MoveJson {
    square: Square,
    result: Prospect,
    plies: Option<u8>,
    why: String,
}

impl<'a> AnalysisJson<'a> {
    pub fn new(game: &'a Game, notes: &'a [String]) -> Self {
        let position = game.position();
        let value = position.next().map(|_| solver::value(position));
        let moves = coach::explain_all(position).map(|why| MoveJson {
            square: why.square,
            result: why.value.prospect(),
            plies: why.value.plies(),
            why: why.to_string(),
        });
        Self {
            board: position.board(),
            next: position.next(),
            result: value.map(|value| value.prospect()),
            plies: value.and_then(|value| value.plies()),
            moves: moves.collect(),
            winner: position.outcome().and_then(Outcome::winner),
            vanishes: position.vanishing(),
            history: game.moves(),
            link: link::to_analysis(game),
            notes,
            label: None,
        }
    }

    #[must_use]
    pub fn labelled(self, label: Option<&'a str>) -> Self {
        Self { label, ..self }
    }
}
