//! Labelled positions.

use std::collections::{HashMap, HashSet};

use noughts::{
    Mark, Outcome, Rng,
    four::{self, bots::Player, solver::Solver},
    report,
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::{self, column, rows},
    errors::invalid,
    position::Position,
    record::Record,
    rules::Rules,
    search, value,
};

/// A game to each position, with its symmetry class.
type Classed = Vec<(Record, u32)>;

/// Every position of a 3 by 3 game, or a sample of Four in a Row, as columns by name.
#[pyfunction]
pub fn table<'py>(
    py: Python<'py>,
    rules: &str,
    sample: Option<usize>,
    seed: u64,
) -> PyResult<Bound<'py, PyDict>> {
    let rules = Rules::named(rules)?;
    let games = match (rules, sample) {
        (Rules::Three(rules), None) => py.detach(|| {
            report::table(rules).map(|row| (Record::Three(row.game), row.symmetry)).collect()
        }),
        (Rules::Four, Some(size)) => sample_of_four(py, size, Rng::new(seed))?,
        (Rules::Three(_), Some(_)) => {
            return Err(invalid("this table has every position: leave out sample"));
        }
        (Rules::Four, None) => {
            return Err(invalid(
                "Four in a Row has too many positions: ask for some, as in sample=1000",
            ));
        }
    };
    let positions: Vec<Position> = games.iter().map(|(game, _)| game.position()).collect();
    let moves = search::each(py, &positions, value::of_moves)?;
    let best: Vec<_> = moves.iter().map(|values| values.iter().copied().max().flatten()).collect();
    let (move_values, move_plies) = arrays::of_moves(py, rules, &moves)?;
    let places = rules.shape().0 * rules.shape().1;

    let table = PyDict::new(py);
    let histories: Vec<String> = games.iter().map(|(game, _)| game.to_string()).collect();
    table.set_item("history", histories)?;
    table.set_item(
        "board",
        rows(py, &positions, places, |position, row| {
            position.for_each_piece(|index, piece| row[index] = arrays::sign(Some(piece.mark)));
        })?,
    )?;
    table.set_item(
        "ages",
        rows(py, &positions, places, |position, row| {
            position.for_each_piece(|index, piece| row[index] = piece.age);
        })?,
    )?;
    table.set_item("next", column(py, &positions, |position| arrays::sign(position.next()))?)?;
    let winner = |position: &Position| arrays::sign(position.outcome().and_then(Outcome::winner));
    table.set_item("winner", column(py, &positions, winner)?)?;
    table.set_item("value", column(py, &best, |&value| arrays::result(value))?)?;
    table.set_item("plies", column(py, &best, |&value| arrays::plies(value))?)?;
    table.set_item("move_values", move_values)?;
    table.set_item("move_plies", move_plies)?;
    table.set_item("symmetry", games.iter().map(|&(_, class)| class).collect::<Vec<_>>())?;
    Ok(table)
}

/// Different positions, each from any moment of its own game between two Ashes.
fn sample_of_four(py: Python<'_>, size: usize, mut rng: Rng) -> PyResult<Classed> {
    let (mut games, mut seen, mut classes) = (Vec::new(), HashSet::new(), HashMap::new());
    let ash = || Player::Ash.with(Solver::new());
    while games.len() < size {
        py.check_signals()?;
        let whole = four::bots::duel(&mut ash(), &mut ash(), Mark::X, &mut rng).map_err(invalid)?;
        let game = whole.up_to(rng.below(whole.moves().len() as u32 + 1) as usize);
        let (position, fresh) = (game.position(), classes.len() as u32);
        if seen.insert(position) {
            let twin = classes.get(&position.mirrored()).copied();
            games.push((
                Record::Four(game),
                twin.unwrap_or_else(|| *classes.entry(position).or_insert(fresh)),
            ));
        }
    }
    Ok(games)
}
