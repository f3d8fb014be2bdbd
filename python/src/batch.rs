//! Many games that are stepped in one call. Here moves are actions, which count from 0.

use std::mem;

use noughts::{
    Mark, Outcome, Rng,
    app::games::{Ruled, Solved},
    with_game,
};
use pyo3::{prelude::*, types::PyByteArray};

use crate::{
    arrays::{self, Bytes},
    errors::{illegal, invalid},
    game::Game,
    moves::Moves,
    players::{number_chosen, player_named},
    rules::mark_named,
    search,
};

type Pair<'py> = (Bytes<'py>, Bytes<'py>);

/// A Python class cannot be generic, so it holds its game's positions behind [`AnyPositions`].
#[pyclass(module = "noughts._native")]
pub struct Batch(Box<dyn AnyPositions>);

#[pymethods]
impl Batch {
    #[new]
    fn new(start: Game, size: usize) -> Self {
        with_game!(start.0, game => Self(Box::new(Positions::new(game.rules(), game.position(), size))))
    }

    /// The rows and columns of a board, and the number of actions.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        self.0.shape()
    }

    /// Takes an `i64` for each game. Gives each one's winner, and whether it has ended.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<Pair<'py>> {
        self.0.step(py, actions.as_chunks().0)
    }

    /// As `step`, but a game with a negative action sits out, and none starts again. Gives the
    /// index of each game whose action is illegal, and why. Those stay as they were.
    fn play(&mut self, actions: &[u8]) -> Vec<(usize, String)> {
        self.0.play(actions.as_chunks().0)
    }

    /// Each game's winner, and whether it has ended.
    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>> {
        self.0.outcomes(py)
    }

    /// Takes a flag for each game.
    fn restart(&mut self, chosen: &[u8]) {
        self.0.restart(chosen);
    }

    /// An action for each game, or only for each that is flagged.
    fn choose<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        seed: u64,
        chosen: Option<&[u8]>,
    ) -> PyResult<Bytes<'py>> {
        self.0.choose(py, name, Rng::new(seed), chosen)
    }

    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        self.0.turns(py)
    }

    /// As this side sees them, or else as the side to move does.
    fn observations<'py>(&self, py: Python<'py>, mark: Option<&str>) -> PyResult<Bytes<'py>> {
        self.0.observations(py, mark.map(mark_named).transpose()?)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        self.0.masks(py)
    }

    fn move_values<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>> {
        self.0.move_values(py)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.copy())
    }
}

trait AnyPositions: Send + Sync {
    fn shape(&self) -> (usize, usize, usize);
    fn step<'py>(&mut self, py: Python<'py>, actions: &[[u8; 8]]) -> PyResult<Pair<'py>>;
    fn play(&mut self, actions: &[[u8; 8]]) -> Vec<(usize, String)>;
    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>>;
    fn restart(&mut self, chosen: &[u8]);
    fn choose<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        rng: Rng,
        chosen: Option<&[u8]>,
    ) -> PyResult<Bytes<'py>>;
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>>;
    fn observations<'py>(&self, py: Python<'py>, viewer: Option<Mark>) -> PyResult<Bytes<'py>>;
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>>;
    fn move_values<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>>;
    fn copy(&self) -> Box<dyn AnyPositions>;
}

#[derive(Clone)]
struct Positions<R: Solved> {
    rules: R,
    /// Where each game begins, and begins again.
    start: R::Position,
    all: Vec<R::Position>,
    /// Where a step is worked out, so that an illegal action changes nothing.
    spare: Vec<R::Position>,
}

impl<R: Solved> Positions<R> {
    fn new(rules: R, start: R::Position, size: usize) -> Self {
        Self { rules, start, all: vec![start; size], spare: Vec::new() }
    }
}

impl<R: Solved> AnyPositions for Positions<R> {
    fn shape(&self) -> (usize, usize, usize) {
        (R::ROWS, R::COLUMNS, R::MOVES.len())
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &[[u8; 8]]) -> PyResult<Pair<'py>> {
        if actions.len() != self.all.len() {
            return Err(invalid("give one action for each game"));
        }
        let (mut winners, mut ended) = (vec![0; actions.len()], vec![0; actions.len()]);
        self.spare.clear();
        for (index, (&position, &action)) in self.all.iter().zip(actions).enumerate() {
            let action = i64::from_ne_bytes(action);
            let choice = usize::try_from(action).ok().and_then(|it| R::MOVES.get(it));
            let Some(after) = choice.and_then(|&choice| R::play(position, choice).ok()) else {
                return Err(refusal(Moves::of::<R>(position), index, action));
            };
            let outcome = R::outcome(after);
            winners[index] = arrays::sign(outcome.and_then(Outcome::winner));
            ended[index] = outcome.is_some().into();
            self.spare.push(if outcome.is_some() { self.start } else { after });
        }
        mem::swap(&mut self.all, &mut self.spare);
        Ok((PyByteArray::new(py, &winners), PyByteArray::new(py, &ended)))
    }

    fn play(&mut self, actions: &[[u8; 8]]) -> Vec<(usize, String)> {
        let play = |(index, (position, &action)): (usize, (&mut R::Position, &[u8; 8]))| {
            let choice = R::MOVES.get(usize::try_from(i64::from_ne_bytes(action)).ok()?)?;
            let played = R::play(*position, *choice).map(|after| *position = after);
            played.err().map(|cause| (index, cause.to_string()))
        };
        self.all.iter_mut().zip(actions).enumerate().filter_map(play).collect()
    }

    fn outcomes<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>> {
        let outcomes: Vec<_> = self.all.iter().map(|&position| R::outcome(position)).collect();
        let winners =
            arrays::column(py, &outcomes, |it| arrays::sign(it.and_then(Outcome::winner)));
        Ok((winners?, arrays::column(py, &outcomes, |it| it.is_some().into())?))
    }

    fn restart(&mut self, chosen: &[u8]) {
        let flagged = self.all.iter_mut().zip(chosen).filter(|&(_, &flag)| flag != 0);
        flagged.for_each(|(position, _)| *position = self.start);
    }

    fn choose<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        mut rng: Rng,
        chosen: Option<&[u8]>,
    ) -> PyResult<Bytes<'py>> {
        let some: Option<Vec<_>> = chosen.map(|flags| {
            self.all.iter().zip(flags).filter(|&(_, &flag)| flag != 0).map(|(&at, _)| at).collect()
        });
        let positions = some.as_ref().unwrap_or(&self.all);
        let player = player_named(name, self.rules)?;
        if player == "random" {
            return arrays::column(py, positions, |&at| Moves::of::<R>(at).random_action(&mut rng));
        }
        let ask = |at, solver: &mut _| number_chosen::<R>(player, at, solver, &mut rng);
        let moves = search::each::<R, _>(py, positions, ask)?;
        arrays::column(py, &moves, |number| number.map_or(0, |number| number - 1))
    }

    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        arrays::column(py, &self.all, |&position| arrays::sign(Some(R::turn(position))))
    }

    fn observations<'py>(&self, py: Python<'py>, viewer: Option<Mark>) -> PyResult<Bytes<'py>> {
        arrays::rows(py, &self.all, R::PLACES * 2, |&position, row| {
            arrays::observe::<R>(position, viewer.unwrap_or(R::turn(position)), row);
        })
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bytes<'py>> {
        arrays::rows(py, &self.all, R::MOVES.len(), |&position, row| {
            let moves = Moves::of::<R>(position);
            (0..).zip(row).for_each(|(action, cell)| *cell = moves.allows(action).into());
        })
    }

    fn move_values<'py>(&self, py: Python<'py>) -> PyResult<Pair<'py>> {
        arrays::of_moves::<R>(py, &search::each::<R, _>(py, &self.all, search::move_values::<R>)?)
    }

    fn copy(&self) -> Box<dyn AnyPositions> {
        Box::new(self.clone())
    }
}

#[cold]
fn refusal(legal: Moves, index: usize, action: i64) -> PyErr {
    let legal = noughts::words::one_of(legal.actions());
    illegal(format!(
        "action {action} is illegal in game {index}, so no game was stepped: use {legal}"
    ))
}
