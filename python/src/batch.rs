//! Many games that are stepped in one call. Here moves are actions, which count from 0.

use std::mem;

use noughts::{Outcome, Rng};
use pyo3::{prelude::*, types::PyByteArray};

use crate::{
    arrays::{self, Bytes},
    errors::{illegal, invalid},
    game::Game,
    players::Player,
    position::Position,
    rules::mark_named,
    search, value,
};

#[pyclass(module = "noughts._native")]
#[derive(Clone)]
pub struct Batch {
    /// Where each game begins, and begins again.
    start: Position,
    positions: Vec<Position>,
    /// Where a step is worked out, so that an illegal action changes nothing.
    spare: Vec<Position>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(start: Game, size: usize) -> Self {
        let start = start.0.position();
        Self { start, positions: vec![start; size], spare: Vec::new() }
    }

    /// The rows and columns of a board, and the number of actions.
    #[getter]
    fn shape(&self) -> (usize, usize, u8) {
        let rules = self.start.rules();
        (rules.shape().0, rules.shape().1, rules.moves())
    }

    /// Takes an `i64` for each game. Gives each one's winner, and whether it has ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let (actions, _) = actions.as_chunks();
        if actions.len() != self.positions.len() {
            return Err(invalid("give one action for each game"));
        }
        let (mut winners, mut ended) = (vec![0; actions.len()], vec![0; actions.len()]);
        self.spare.clear();
        for (index, (position, &action)) in self.positions.iter().zip(actions).enumerate() {
            let action = i64::from_ne_bytes(action);
            let number = u8::try_from(action).ok().and_then(|it| it.checked_add(1));
            let Some(after) = number.and_then(|number| position.after(number)) else {
                return Err(refusal(*position, index, action));
            };
            let outcome = after.outcome();
            winners[index] = arrays::sign(outcome.and_then(Outcome::winner));
            ended[index] = outcome.is_some().into();
            self.spare.push(if outcome.is_some() { self.start } else { after });
        }
        mem::swap(&mut self.positions, &mut self.spare);
        Ok((PyByteArray::new(py, &winners), PyByteArray::new(py, &ended)))
    }

    fn choose<'py>(&self, py: Python<'py>, name: &str, seed: u64) -> PyResult<Bytes<'py>> {
        let (player, mut rng) = (Player::named(name, self.start.rules())?, Rng::new(seed));
        if player.is_random() {
            return arrays::column(py, &self.positions, |at| at.moves().random_action(&mut rng));
        }
        let moves =
            search::each(py, &self.positions, |at, solver| player.choose(at, solver, &mut rng))?;
        arrays::column(py, &moves, |number| number.map_or(0, |number| number - 1))
    }

    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        arrays::column(py, &self.positions, |position| arrays::sign(Some(position.turn())))
    }

    /// As this side sees them, or else as the side to move does.
    fn observations<'py>(&self, py: Python<'py>, mark: Option<&str>) -> PyResult<Bytes<'py>> {
        let (viewer, (rows, columns)) =
            (mark.map(mark_named).transpose()?, self.start.rules().shape());
        arrays::rows(py, &self.positions, rows * columns * 2, |&position, row| {
            arrays::observe(position, viewer.unwrap_or(position.turn()), row);
        })
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        arrays::rows(py, &self.positions, self.start.rules().moves().into(), |position, row| {
            let moves = position.moves();
            (0..).zip(row).for_each(|(action, cell)| *cell = moves.allows(action).into());
        })
    }

    fn move_values<'py>(&self, py: Python<'py>) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let values = search::each(py, &self.positions, value::of_moves)?;
        arrays::of_moves(py, self.start.rules(), &values)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }
}

#[cold]
fn refusal(position: Position, index: usize, action: i64) -> PyErr {
    let legal = noughts::words::one_of(position.moves().actions());
    illegal(format!(
        "action {action} is illegal in game {index}, so no game was stepped: use {legal}"
    ))
}
