//! The JSON of `check`, `analyze` and `review`.

use noughts::{
    coach,
    four::{
        self,
        coach::Grade,
        notation::{Reader, Wanted},
    },
    notation::{Symbols, read_board},
    report::{self, four::Noted},
};
use pyo3::prelude::*;
use serde::Serialize;

use crate::{
    errors::{invalid, unreadable},
    game::Game,
    record::Record,
    rules::{Rules, mark_named},
    search,
};

pub fn json(report: impl Serialize) -> PyResult<String> {
    serde_json::to_string(&report).map_err(invalid)
}

#[derive(Serialize)]
struct WithNotes<Shape> {
    #[serde(flatten)]
    shape: Shape,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

fn without_notes(shape: impl Serialize) -> PyResult<String> {
    json(WithNotes { shape, notes: Vec::new(), label: None })
}

#[pyfunction]
pub fn check(text: &str, rules: &str, first: &str, symbols: Option<&str>) -> PyResult<String> {
    let first = mark_named(first)?;
    let symbols: Option<Symbols> = symbols.map(str::parse).transpose().map_err(invalid)?;
    let unread = |cause: &dyn std::fmt::Display, wants_symbols| {
        let hint =
            if wants_symbols { " (symbols=\"X,O,EMPTY\" says what stands for what)" } else { "" };
        unreadable(format!("{cause}{hint}"))
    };
    match Rules::named(rules)? {
        Rules::Three(rules) if !noughts::check::applies_to(rules) => {
            Err(invalid(format!("a board of {rules} cannot be checked: give its moves to Game")))
        }
        Rules::Three(_) => {
            let read = read_board(text, symbols.as_ref());
            let reading = read.map_err(|error| unread(&error, error.wants_symbols()))?;
            let verdict = noughts::check::check(reading.board, first);
            json(WithNotes {
                shape: report::CheckJson::new(reading.board, &verdict),
                notes: reading.notes.iter().map(ToString::to_string).collect(),
                label: reading.label,
            })
        }
        Rules::Four => {
            let symbols = symbols.as_ref().map(Symbols::names);
            let read = Reader::new(Wanted::Boards, first, None, symbols, None).argument(text);
            let reading = read.map_err(|error| unread(&error, error.wants_symbols()))?;
            let board = reading.subject.board();
            let verdict = four::check::check(board, reading.first.unwrap_or(first));
            json(Noted::new(report::four::CheckJson::new(board, &verdict), &reading))
        }
    }
}

#[pyfunction]
pub fn analyze(py: Python<'_>, game: Game) -> PyResult<String> {
    match game.0 {
        Record::Three(game) => json(report::AnalysisJson::new(&game, &[])),
        Record::Four(game) => {
            let values = search::finish(py, |solver| search::move_values(game.position(), solver))?;
            without_notes(report::four::AnalysisJson::new(&game, &values))
        }
    }
}

#[pyfunction]
pub fn review(py: Python<'_>, game: Game) -> PyResult<String> {
    match game.0 {
        Record::Three(game) => json(report::ReviewJson::new(&game, &coach::review(&game))),
        Record::Four(game) => without_notes(report::four::ReviewJson::new(&grades(py, &game)?)),
    }
}

/// As `four::coach::review`, but it can be interrupted.
fn grades(py: Python<'_>, game: &four::Game) -> PyResult<Vec<Grade>> {
    // From the end, so that each search finds the later ones in the table.
    let solve = |plies| {
        let position = game.up_to(plies).position();
        search::finish(py, |solver| search::move_values(position, solver))
    };
    let mut values = (0..=game.moves().len()).rev().map(solve).collect::<PyResult<Vec<_>>>()?;
    values.reverse();
    let turns = values.array_windows().zip(game.moves());
    Ok(turns.filter_map(|([before, after], &column)| Grade::of(before, column, after)).collect())
}
