//! The JSON of `check`, `analyze` and `review`.

use noughts::{
    app::games::{Ruled, Solved, Taught},
    reading::{Note, Options, Remedy, Starter, Wanted, read_one},
    report::{AnalysisJson, CheckJson, Grader, NotedJson},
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

fn noted(object: &str, notes: &[Note], label: Option<&str>) -> PyResult<String> {
    let mut line = Vec::new();
    NotedJson::default().write(&mut line, object, notes, label)?;
    String::from_utf8(line).map_err(invalid)
}

#[pyfunction]
pub fn check(text: &str, rules: &str, first: &str, symbols: Option<&str>) -> PyResult<String> {
    let is_either = first.eq_ignore_ascii_case("either");
    let first = if is_either { Starter::Either } else { Starter::Only(mark_named(first)?) };
    let symbols = symbols.map(str::parse).transpose().map_err(invalid)?;
    let options = Options { wanted: Wanted::Boards, first, symbols, ..Options::default() };
    with_rules!(rules_named(rules)?, rules => check_under(rules, text, options))
}

fn check_under<R: Solved<Game: Taught>>(
    rules: R,
    text: &str,
    options: Options,
) -> PyResult<String> {
    if !R::Game::can_check(rules) {
        return Err(invalid(format!(
            "a board of {rules} cannot be checked: give its moves to Game"
        )));
    }
    let record = read_one::<R::Game>(text, rules, options).map_err(|error| {
        let hint = " (symbols=\"X,O,EMPTY\" says what stands for what)";
        unreadable(
            error.to_string() + if error.remedy() == Some(Remedy::Symbols) { hint } else { "" },
        )
    })?;
    let (board, first) = (record.board(), record.first);
    let verdict = json(CheckJson::new(board, first, &R::Game::finding(board, first)))?;
    noted(&verdict, &record.notes, record.label.as_deref())
}

#[pyfunction]
pub fn analyze(py: Python<'_>, game: Game) -> PyResult<String> {
    let analysis = with_game!(&game.0, game under R => search::one::<R, _>(py, |solver| {
        search::move_values::<R>(game.position(), solver)?;
        Some(json(AnalysisJson::<R>::new(game, solver)))
    }));
    noted(&analysis??, &[], None)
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
    noted(&review??, &[], None)
}
