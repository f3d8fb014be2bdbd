//! Runs a game's solver in short stretches, without the GIL, and heeds Ctrl-C between.

use std::{
    any::Any,
    sync::{Mutex, MutexGuard},
    time::{Duration, Instant},
};

use noughts::{
    app::games::Solved,
    crew::{cores, lock, share_out},
    solver::Value,
};
use pyo3::prelude::*;

/// A few hundredths of a second's work.
const NODES_AT_A_STRETCH: u64 = 100_000;
const STRETCH: Duration = Duration::from_millis(30);
/// Reading the clock takes longer than the quickest questions do.
const ANSWERS_BETWEEN_CLOCKS: usize = 16;

/// The value of each legal move, by its number less one.
pub type MoveValues = [Option<Value>; 9];

/// The solvers of every game that no thread is using. Each remembers what it has found.
static IDLE: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

/// It is only ever locked under the GIL, so a fork cannot find it held.
fn idle(_: Python<'_>) -> MutexGuard<'static, Vec<Box<dyn Any + Send>>> {
    lock(&IDLE)
}

fn take_solver<R: Solved>(py: Python<'_>) -> Box<R::Solver> {
    let spare = idle(py).extract_if(.., |solver| solver.is::<R::Solver>()).next();
    spare.and_then(|it| it.downcast().ok()).unwrap_or_else(|| Box::new(R::solver(1)))
}

/// Lends a solver, which keeps its work even if that is interrupted.
pub fn with_solver<R: Solved, T>(py: Python<'_>, work: impl FnOnce(&mut R::Solver) -> T) -> T {
    let mut solver = take_solver::<R>(py);
    let answer = work(&mut solver);
    idle(py).push(solver);
    answer
}

/// The value, or `None` for "not yet". Asking again goes on from there.
pub fn value<R: Solved>(position: R::Position, solver: &mut R::Solver) -> Option<Value> {
    R::value_within(position, solver, NODES_AT_A_STRETCH)
}

/// As [`value`], for every move. Once it has an answer, all else about the position is quick.
pub fn move_values<R: Solved>(position: R::Position, solver: &mut R::Solver) -> Option<MoveValues> {
    let mut values = MoveValues::default();
    for (slot, &choice) in values.iter_mut().zip(R::MOVES) {
        if let Ok(after) = R::play(position, choice) {
            *slot = Some(value::<R>(after, solver)?.one_ply_earlier());
        }
    }
    Some(values)
}

/// Asks until there is an answer.
pub fn finish<R: Solved, T: Send>(
    py: Python<'_>,
    mut ask: impl FnMut(&mut R::Solver) -> Option<T> + Send,
) -> PyResult<T> {
    with_solver::<R, _>(py, |solver| {
        loop {
            py.check_signals()?;
            if let Some(answer) = py.detach(|| ask(solver)) {
                return Ok(answer);
            }
        }
    })
}

/// As [`finish`], for a question about one position.
pub fn one<R: Solved, T: Send>(
    py: Python<'_>,
    mut ask: impl FnMut(&mut R::Solver) -> Option<T> + Send,
) -> PyResult<T> {
    // A look-up is far quicker than winning the GIL back from a busy thread.
    let at_once = R::IS_ENUMERABLE.then(|| ask(&mut R::solver(1)));
    at_once.flatten().map_or_else(|| finish::<R, T>(py, ask), Ok)
}

/// The answer for each position, in order.
pub fn each<R: Solved, T: Send>(
    py: Python<'_>,
    positions: &[R::Position],
    mut ask: impl FnMut(R::Position, &mut R::Solver) -> Option<T> + Send,
) -> PyResult<Vec<T>> {
    let mut answers = Vec::with_capacity(positions.len());
    finish::<R, _>(py, |solver| {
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

/// The answer for each item, in order, worked out on every core.
pub fn on_every_core<R: Solved, Item: Sync, T: Send>(
    py: Python<'_>,
    items: &[Item],
    ask: impl Fn(&Item, &mut R::Solver) -> Option<T> + Send + Sync,
) -> PyResult<Vec<T>> {
    let mut answers = Vec::with_capacity(items.len());
    with_solver::<R, _>(py, |solver| {
        py.detach(|| {
            share_out(solver, cores(), items, ask, |ready| {
                answers.extend(ready);
                Python::attach(|py| py.check_signals())
            })
        })
    })?;
    Ok(answers)
}
