use std::collections::BTreeMap;

use noughts::{
    Mark, Outcome,
    app::games::{AnyGame, Misread, Playable, Ruled},
    with_game, with_rules,
    words::excerpt,
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyList, PyString, PyType},
};

use crate::{
    drawing,
    errors::{illegal, invalid, unreadable},
    moves::Moves,
    rules::{mark_named, rules_named},
    search,
    value::Value,
};

/// A game of "classic", "vanishing" or "four". A move is a square or a column, counting from 1.
///
/// Given a `board`, in any form that `check` reads, it is one of the games that reach it.
#[pyclass(module = "noughts", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Game(pub AnyGame);

type Parts = (&'static str, String, &'static str);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules="classic", moves=None, first="X", *, board=None))]
    fn new(
        rules: &str,
        moves: Option<&Bound<'_, PyAny>>,
        first: &str,
        board: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        if let Some(board) = board {
            if moves.is_some() {
                return Err(invalid("give a board or moves, and not both"));
            }
            // Lists and arrays are read in Python.
            let boards = board.py().import("noughts._reports")?;
            return Ok(boards.call_method1("game_reaching", (board, rules, first))?.extract()?);
        }
        let (rules, first) = (rules_named(rules)?, mark_named(first)?);
        let mut game = Self(rules.new_game(first));
        let Some(moves) = moves else { return Ok(game) };
        if let Ok(text) = moves.cast::<PyString>() {
            let read = with_rules!(rules, rules => rules.read_game(text.to_str()?, first).map(AnyGame::from));
            return read.map(Self).map_err(|error| match error {
                Misread::Illegal(cause) => illegal(cause),
                Misread::NotAMove(cause) => unreadable(cause),
            });
        }
        for (choice, ply) in moves.try_iter()?.zip(1..) {
            game.try_move(&choice?)?
                .map_err(|cause| illegal(format!("move {ply} is illegal: {cause}")))?;
        }
        Ok(game)
    }

    /// Makes a move. If it is illegal, this raises IllegalMoveError and the game is unchanged.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        self.try_move(r#move)?.map_err(illegal)
    }

    /// A copy of the game with one more move.
    fn after(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut game = self.clone();
        game.play(r#move).map(|()| game)
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<u8> {
        with_game!(&mut self.0, game under R => {
            let (before, last) = game.last_move().ok_or_else(|| illegal("there is no move to take back"))?;
            *game = before;
            Ok(R::number(last))
        })
    }

    /// The moves that can be played, in order. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        with_game!(&self.0, game under R => Moves::of::<R>(game.position())).list(py)
    }

    /// The exact value for the side to move. A game that has been won is a loss in 0 plies.
    fn value(this: &Bound<'_, Self>) -> PyResult<Value> {
        with_game!(unborrowed(this)?, game under R => {
            search::one::<R, _>(this.py(), |solver| search::value::<R>(game.position(), solver)).map(Value)
        })
    }

    /// The exact value of each legal move, for the side that makes it. Its plies include the move.
    fn move_values(this: &Bound<'_, Self>) -> PyResult<BTreeMap<u8, Value>> {
        let values = with_game!(unborrowed(this)?, game under R => {
            search::one::<R, _>(this.py(), |solver| search::move_values::<R>(game.position(), solver))?
        });
        Ok((1..).zip(values).filter_map(|(number, it)| Some((number, Value(it?)))).collect())
    }

    /// "classic", "vanishing" or "four".
    #[getter]
    fn rules(&self) -> &'static str {
        with_game!(&self.0, game => game.rules().name())
    }

    /// The side that started.
    #[getter]
    fn first(&self) -> &'static str {
        with_game!(&self.0, game => game.first().name())
    }

    /// The moves so far.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.numbers())
    }

    /// "X", "O" or "." for each place, by rows from the top.
    #[getter]
    fn board(&self) -> String {
        with_game!(&self.0, game => game.board().to_string())
    }

    /// The side to move, or None once the game is over.
    #[getter]
    fn next(&self) -> Option<&'static str> {
        (!self.is_over()).then(|| self.0.turn().name())
    }

    /// The side that has won, if either has.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.outcome().and_then(Outcome::winner).map(Mark::name)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// The square whose mark the next move will remove, if any.
    #[getter]
    fn vanishes(&self) -> Option<u8> {
        with_game!(&self.0, game under R => R::vanishing(game.position()).map(R::number))
    }

    /// A game with the same moves, which goes on by itself.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Parts) {
        let moves = with_game!(&self.0, game => game.to_string());
        (py.get_type::<Self>(), (self.rules(), moves, self.first()))
    }

    fn __repr__(&self) -> String {
        let first = if self.first() == "X" { "" } else { ", first='O'" };
        format!("Game('{}', moves={:?}{first})", self.rules(), self.numbers())
    }

    fn __str__(&self) -> String {
        with_game!(&self.0, game => drawing::text(game))
    }

    fn _repr_svg_(&self) -> String {
        with_game!(&self.0, game => drawing::svg(game))
    }
}

impl Game {
    fn numbers(&self) -> Vec<u8> {
        with_game!(&self.0, game under R => game.moves().iter().copied().map(R::number).collect())
    }

    /// Makes a move, or says why it cannot.
    fn try_move(&mut self, choice: &Bound<'_, PyAny>) -> PyResult<Result<(), String>> {
        let number = with_game!(&self.0, _game under R => number::<R>(choice)?);
        Ok(number.and_then(|number| self.0.play(number)))
    }
}

/// A search holds no borrow of the game, so that other threads may go on playing it.
fn unborrowed(game: &Bound<'_, Game>) -> PyResult<AnyGame> {
    Ok(game.try_borrow()?.0.clone())
}

/// The number of a move, or why it is none. Anything but a whole number is a `TypeError`.
pub fn number<R: Playable>(choice: &Bound<'_, PyAny>) -> PyResult<Result<u8, String>> {
    let shown = || choice.repr().map(|text| excerpt(&text.to_string_lossy(), 40));
    let is_bool = choice.is_instance_of::<PyBool>();
    match choice.extract() {
        Ok(number) if !is_bool => Ok(Ok(number)),
        Err(error) if !PyErr::is_instance_of::<PyTypeError>(&error, choice.py()) => {
            Ok(Err(R::no_such_move(shown()?)))
        }
        _ => Err(PyTypeError::new_err(format!("a move is a whole number, not {}", shown()?))),
    }
}
