//! The JSON of `check`, `analyze` and `review`.

use noughts::{
    Mark,
    app::{
        games::{Ruled, Taught},
        read::{Options, Readable, Subject, Wanted},
    },
    notation::Symbols,
    report::{AnalysisJson, CheckJson, Grader, noted},
    with_game, with_rules,
};
use pyo3::prelude::*;
use serde::Serialize;

use crate::{
    errors::{invalid, unreadable},
    game::Game,
    rules::{mark_named, rules_named},
    search,
};

pub fn json(report: impl Serialize) -> PyResult<String> {
    serde_json::to_string(&report).map_err(invalid)
}

#[pyfunction]
pub fn check(text: &str, rules: &str, first: &str, symbols: Option<&str>) -> PyResult<String> {
    let first = mark_named(first)?;
    let symbols: Option<Symbols> = symbols.map(str::parse).transpose().map_err(invalid)?;
    with_rules!(rules_named(rules)?, rules => check_under(rules, text, first, symbols.as_ref()))
}

fn check_under<R: Readable>(
    rules: R,
    text: &str,
    first: Mark,
    symbols: Option<&Symbols>,
) -> PyResult<String> {
    if !R::Game::can_check(rules) {
        return Err(invalid(format!(
            "a board of {rules} cannot be checked: give its moves to Game"
        )));
    }
    let options =
        Options { wanted: Wanted::Boards, first, numbering: None, symbols, columns: None };
    let record = rules.one(&options, text).map_err(|error| {
        let hint = " (symbols=\"X,O,EMPTY\" says what stands for what)";
        unreadable(error.message + if error.wants[0] { hint } else { "" })
    })?;
    let board = match record.subject {
        Subject::Board(board) => board,
        Subject::Game(game) => game.board(),
    };
    let verdict = json(CheckJson::new(board, &R::Game::finding(board, record.first)))?;
    Ok(noted(&verdict, &record.notes, record.label.as_deref()))
}

#[pyfunction]
pub fn analyze(py: Python<'_>, game: Game) -> PyResult<String> {
    let analysis = with_game!(&game.0, game under R => search::one::<R, _>(py, |solver| {
        search::move_values::<R>(game.position(), solver)?;
        Some(json(AnalysisJson::<R>::new(game, solver)))
    }));
    Ok(noted(&analysis??, &[], None))
}

#[pyfunction]
pub fn review(py: Python<'_>, game: Game) -> PyResult<String> {
    let review = with_game!(&game.0, game under R => {
        // The searches come first, so that they can be interrupted. Each helps the one before it.
        let mut unsolved: Vec<_> = game.transitions().map(|(before, ..)| before).collect();
        search::one::<R, _>(py, |solver| {
            while let Some(&last) = unsolved.last() {
                search::move_values::<R>(last, solver)?;
                unsolved.pop();
            }
            Some(json(Grader::<R>::default().grades(game, solver).json(solver)))
        })
    });
    Ok(noted(&review??, &[], None))
}
