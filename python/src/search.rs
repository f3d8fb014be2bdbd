//! Runs a game's solver in short stretches, without the GIL, and heeds Ctrl-C between.

use std::{
    any::Any,
    num::NonZero,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use noughts::{app::games::Solved, solver::Value};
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
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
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
    ask: impl Fn(&Item, &mut R::Solver) -> Option<T> + Sync,
) -> PyResult<Vec<T>> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    let mut solvers: Vec<_> = (0..cores).map(|_| take_solver::<R>(py)).collect();
    let (taken, is_stopped, caller) =
        (AtomicUsize::new(0), AtomicBool::new(false), thread::current());
    let (answers, working) = (Mutex::new(Vec::new()), AtomicUsize::new(cores));
    let work = |solver: &mut R::Solver| {
        let (mut own, mut at) = (Vec::new(), taken.fetch_add(1, Relaxed));
        while let Some(item) = items.get(at).filter(|_| !is_stopped.load(Relaxed)) {
            if let Some(answer) = ask(item, solver) {
                own.push((at, answer));
                at = taken.fetch_add(1, Relaxed);
            }
        }
        answers.lock().unwrap_or_else(PoisonError::into_inner).append(&mut own);
        working.fetch_sub(1, Relaxed);
        caller.unpark();
    };
    let signals = thread::scope(|scope| {
        let workers: Vec<_> =
            solvers.iter_mut().map(|solver| scope.spawn(|| work(solver))).collect();
        while working.load(Relaxed) > 0 && !workers.iter().all(|it| it.is_finished()) {
            py.detach(|| thread::park_timeout(STRETCH));
            py.check_signals().inspect_err(|_| is_stopped.store(true, Relaxed))?;
        }
        PyResult::Ok(())
    });
    solvers.into_iter().for_each(|solver| idle(py).push(solver));
    let mut answers = answers.into_inner().unwrap_or_else(PoisonError::into_inner);
    answers.sort_unstable_by_key(|&(at, _)| at);
    signals.map(|()| answers.into_iter().map(|(_, answer)| answer).collect())
}
