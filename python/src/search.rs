//! Runs the solver of Four in a Row in short stretches, without the GIL, and heeds Ctrl-C between.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use noughts::four::{
    self, Book,
    solver::{MoveValues, Solver, Value},
};
use pyo3::prelude::*;

use crate::position::Position;

/// A few hundredths of a second's work.
const NODES_AT_A_STRETCH: u64 = 100_000;
const STRETCH: Duration = Duration::from_millis(30);
/// Reading the clock takes longer than the quickest questions do.
const ANSWERS_BETWEEN_CLOCKS: usize = 16;

/// The solvers that no thread is using. Each remembers what it has found.
static IDLE: Mutex<Vec<Solver>> = Mutex::new(Vec::new());

/// It is only ever locked under the GIL, so a fork cannot find it held.
fn idle(_: Python<'_>) -> MutexGuard<'static, Vec<Solver>> {
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lends a solver, which keeps its work even if that is interrupted.
pub fn with_solver<T>(py: Python<'_>, work: impl FnOnce(&mut Solver) -> T) -> T {
    let spare = idle(py).pop();
    let mut solver = spare.unwrap_or_else(|| Solver::new().with_book(Book::built_in()));
    let answer = work(&mut solver);
    idle(py).push(solver);
    answer
}

/// The value, or `None` for "not yet". Asking again goes on from there.
pub fn value(position: four::Position, solver: &mut Solver) -> Option<Value> {
    solver.value_within(position, NODES_AT_A_STRETCH)
}

/// As [`value`], for every move.
pub fn move_values(position: four::Position, solver: &mut Solver) -> Option<MoveValues> {
    MoveValues::gather(position, |after| value(after, solver))
}

/// Asks until there is an answer.
pub fn finish<T: Send>(
    py: Python<'_>,
    mut ask: impl FnMut(&mut Solver) -> Option<T> + Send,
) -> PyResult<T> {
    with_solver(py, |solver| {
        loop {
            py.check_signals()?;
            if let Some(answer) = py.detach(|| ask(solver)) {
                return Ok(answer);
            }
        }
    })
}

/// The answer for one position.
pub fn one<T: Send>(
    py: Python<'_>,
    position: Position,
    mut ask: impl FnMut(Position, &mut Solver) -> Option<T> + Send,
) -> PyResult<T> {
    // A look-up is far quicker than winning the GIL back from a busy thread.
    let at_once = matches!(position, Position::Three(_)).then(|| ask(position, &mut Solver::new()));
    at_once.flatten().map_or_else(|| finish(py, |solver| ask(position, solver)), Ok)
}

/// The answer for each position, in order.
pub fn each<T: Send>(
    py: Python<'_>,
    positions: &[Position],
    mut ask: impl FnMut(Position, &mut Solver) -> Option<T> + Send,
) -> PyResult<Vec<T>> {
    let mut answers = Vec::with_capacity(positions.len());
    finish(py, |solver| {
        let start = Instant::now();
        for some in positions[answers.len()..].chunks(ANSWERS_BETWEEN_CLOCKS) {
            for &position in some {
                answers.push(ask(position, solver)?);
            }
            if start.elapsed() > STRETCH {
                return None;
            }
        }
        Some(())
    })?;
    Ok(answers)
}
