//! Labelled positions.

use std::collections::HashSet;

use noughts::{
    Mark, Rng,
    app::games::{NoGame, Ruled, Solved, Taught},
    report::symmetry_numbers,
    with_rules,
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::{self, column, for_each_piece, rows},
    errors::invalid,
    rules::{mark_named, rules_named},
    search,
};

/// Every position of a game, or a sample where there are too many, as columns by name.
#[pyfunction]
pub fn table<'py>(
    py: Python<'py>,
    rules: &str,
    sample: Option<usize>,
    seed: u64,
) -> PyResult<Bound<'py, PyDict>> {
    with_rules!(rules_named(rules)?, rules => table_of(py, rules, sample, seed))
}

fn table_of<R: Solved>(
    py: Python<'_>,
    rules: R,
    sample: Option<usize>,
    seed: u64,
) -> PyResult<Bound<'_, PyDict>> {
    let games = match (R::IS_ENUMERABLE, sample) {
        (true, None) => py.detach(|| rules.every_position()),
        (false, Some(size)) => sample_of(py, rules, size, Rng::new(seed))?,
        (true, Some(_)) => return Err(invalid("this table has every position: leave out sample")),
        (false, None) => {
            let cause = format!("{rules} has too many positions: ask for some, as in sample=1000");
            return Err(invalid(cause));
        }
    };
    labels(py, rules, &games)
}

/// Which of these boards are `reachable`, and the columns of a table for those. Each board is `X`,
/// `O` or `.` for each place.
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    boards: &str,
    rules: &str,
    first: &str,
) -> PyResult<Bound<'py, PyDict>> {
    let first = mark_named(first)?;
    with_rules!(rules_named(rules)?, rules => label_under(py, boards, rules, first))
}

fn label_under<'py, R: Solved<Game: Taught>>(
    py: Python<'py>,
    boards: &str,
    rules: R,
    first: Mark,
) -> PyResult<Bound<'py, PyDict>> {
    if !R::Game::can_check(rules) {
        return Err(invalid(NoGame::AgesUnknown));
    }
    let boards: Vec<&[u8]> = boards.as_bytes().chunks(R::PLACES).collect();
    let reach = |board: &[u8]| {
        rules.new_game(first).reaching(str::from_utf8(board).ok()?.parse().ok()?).ok()
    };
    let games = search::on_every_core::<R, _, _>(py, &boards, |board, _| Some(reach(board)))?;
    let reachable = column(py, &games, |game| game.is_some().into())?;
    let table = labels(py, rules, &games.into_iter().flatten().collect::<Vec<_>>())?;
    table.set_item("reachable", reachable)?;
    Ok(table)
}

fn labels<'py, R: Solved>(
    py: Python<'py>,
    rules: R,
    games: &[R::Game],
) -> PyResult<Bound<'py, PyDict>> {
    let positions: Vec<R::Position> = games.iter().map(Ruled::position).collect();
    let solve = |&position: &_, solver: &mut _| search::move_values::<R>(position, solver);
    let moves = search::on_every_core::<R, _, _>(py, &positions, solve)?;
    let best: Vec<_> = moves.iter().map(|values| values.iter().copied().max().flatten()).collect();
    let (move_values, move_plies) = arrays::of_moves::<R>(py, &moves)?;
    let by_place = |byte: fn(Mark, u8) -> u8| {
        rows(py, &positions, R::PLACES, |&position, row| {
            for_each_piece::<R>(position, |place, mark, age| row[place] = byte(mark, age));
        })
    };

    let table = PyDict::new(py);
    table.set_item("history", games.iter().map(ToString::to_string).collect::<Vec<_>>())?;
    table.set_item("board", by_place(|mark, _| arrays::sign(Some(mark)))?)?;
    table.set_item("ages", by_place(|_, age| age)?)?;
    table.set_item("next", column(py, &positions, |&position| arrays::sign(R::next(position)))?)?;
    table.set_item("winner", column(py, games, |game| arrays::sign(game.winner()))?)?;
    table.set_item("value", column(py, &best, |&value| arrays::result(value))?)?;
    table.set_item("plies", column(py, &best, |&value| arrays::plies(value))?)?;
    table.set_item("move_values", move_values)?;
    table.set_item("move_plies", move_plies)?;
    table.set_item("symmetry", symmetry_numbers(rules, games))?;
    Ok(table)
}

/// Different positions, each from any moment of its own game between two Ashes.
fn sample_of<R: Solved>(
    py: Python<'_>,
    rules: R,
    size: usize,
    mut rng: Rng,
) -> PyResult<Vec<R::Game>> {
    let (mut games, mut seen, mut solver) = (Vec::new(), HashSet::new(), R::solver(1));
    while games.len() < size {
        py.check_signals()?;
        let mut whole = rules.new_game(Mark::X);
        while !whole.is_over()
            && let Some(choice) = R::choose("ash", whole.position(), &mut solver, &mut rng)
        {
            whole.play(choice).map_err(invalid)?;
        }
        let game = whole.up_to(rng.below(whole.moves().len() as u32 + 1) as usize);
        if seen.insert(game.position()) {
            games.push(game);
        }
    }
    Ok(games)
}
