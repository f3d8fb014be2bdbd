//! The shapes for Four in a Row, which say `column` where the others say `square`.

use serde::Serialize;

use super::check::state;
use crate::{
    common::{Mark, Prospect, Ruled},
    four::{
        Board, Column, Columns, Game, Line,
        check::{Fault, Verdict},
        coach::{self, Grade},
        notation::Reading,
        solver::MoveValues,
    },
};

/// Any of these shapes, with the notes and the label that its subject was read with.
#[derive(Serialize)]
pub struct Noted<'a, Shape> {
    #[serde(flatten)]
    shape: Shape,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

impl<'a, Shape> Noted<'a, Shape> {
    pub fn new(shape: Shape, reading: &'a Reading) -> Self {
        Self { shape, notes: &reading.notes, label: reading.label.as_deref() }
    }
}

/// The value of a position, and of each move in it.
#[derive(Serialize)]
pub struct AnalysisJson<'a> {
    board: Board,
    first: Mark,
    next: Option<Mark>,
    result: Option<Prospect>,
    plies: Option<u8>,
    moves: Vec<MoveJson>,
    winner: Option<Mark>,
    history: &'a [Column],
}

#[derive(Serialize)]
struct MoveJson {
    column: Column,
    result: Prospect,
    plies: Option<u8>,
    why: String,
}

impl<'a> AnalysisJson<'a> {
    pub fn new(game: &'a Game, values: &MoveValues) -> Self {
        let position = game.position();
        let value = position.next().map(|_| values.value());
        let moves = coach::explain_all(values).map(|why| MoveJson {
            column: why.column,
            result: why.value.prospect(),
            plies: why.value.plies(),
            why: why.to_string(),
        });
        Self {
            board: position.board(),
            first: game.first(),
            next: position.next(),
            result: value.map(|value| value.prospect()),
            plies: value.and_then(|value| value.plies()),
            moves: moves.collect(),
            winner: game.winner(),
            history: game.moves(),
        }
    }
}

/// The grade of each move of a game.
#[derive(Serialize)]
pub struct ReviewJson {
    moves: Vec<GradeJson>,
}

#[derive(Serialize)]
struct GradeJson {
    ply: u8,
    mark: Mark,
    column: Column,
    before: Prospect,
    after: Prospect,
    mistake: bool,
    best: Columns,
    why: String,
    holding: Columns,
    punishment: Option<Column>,
}

impl ReviewJson {
    pub fn new(grades: &[Grade]) -> Self {
        let json = |grade: &Grade| {
            let Grade { ply, mark, column, before, after, best, holding, .. } = *grade;
            let (mistake, why) = (grade.is_mistake(), grade.why.to_string());
            let punishment = grade.punishment.as_ref().map(|reply| reply.column);
            GradeJson { ply, mark, column, before, after, mistake, best, why, holding, punishment }
        };
        Self { moves: grades.iter().map(json).collect() }
    }
}

/// The verdict on a board.
#[derive(Serialize)]
pub struct CheckJson<'a> {
    board: Board,
    reachable: bool,
    #[serde(flatten)]
    proof: Option<Proof<'a>>,
    faults: &'a [Fault],
    repairs: &'a [Board],
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable_if_other_starts: Option<bool>,
}

#[derive(Serialize)]
struct Proof<'a> {
    state: &'static str,
    next: Option<Mark>,
    winner: Option<Mark>,
    lines: Vec<[PlaceJson; 4]>,
    history: &'a [Column],
    histories: u128,
}

#[derive(Serialize)]
struct PlaceJson {
    column: Column,
    row: u8,
}

impl<'a> CheckJson<'a> {
    pub fn new(board: Board, verdict: &'a Verdict) -> Self {
        let mut json = Self {
            board,
            reachable: false,
            proof: None,
            faults: &[],
            repairs: &[],
            reachable_if_other_starts: None,
        };
        match verdict {
            Verdict::Reachable(proof) => {
                let places = |line: Line| {
                    line.places().map(|it| PlaceJson { column: it.column(), row: it.row() })
                };
                json.reachable = true;
                json.proof = Some(Proof {
                    state: state(proof.history.outcome()),
                    next: proof.history.position().next(),
                    winner: proof.history.winner(),
                    lines: board.lines().map(places).collect(),
                    history: proof.history.moves(),
                    histories: proof.histories,
                });
            }
            Verdict::Unreachable(why) => {
                (json.faults, json.repairs) = (&why.faults, &why.repairs);
                json.reachable_if_other_starts = Some(why.reachable_if_other_starts);
            }
        }
        json
    }
}
