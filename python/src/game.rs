use std::collections::BTreeMap;

use noughts::{Mark, Outcome, words::excerpt};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyList, PyString, PyType},
};

use crate::{
    drawing,
    errors::illegal,
    position::Position,
    record::Record,
    rules::{Rules, mark_named},
    search,
    value::{self, Value},
};

/// A game of "classic", "vanishing" or "four". A move is a square or a column, counting from 1.
#[pyclass(module = "noughts", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Game(pub Record);

type Parts = (&'static str, String, &'static str);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules="classic", moves=None, first="X"))]
    fn new(rules: &str, moves: Option<&Bound<'_, PyAny>>, first: &str) -> PyResult<Self> {
        let (rules, first) = (Rules::named(rules)?, mark_named(first)?);
        let mut record = Record::new(rules, first);
        let Some(moves) = moves else { return Ok(Self(record)) };
        if let Ok(text) = moves.cast::<PyString>() {
            return Record::read(text.to_str()?, rules, first).map(Self);
        }
        for (choice, ply) in moves.try_iter()?.zip(1..) {
            let played = number(&choice?, rules)?.and_then(|number| record.play(number));
            played.map_err(|cause| illegal(format!("move {ply} is illegal: {cause}")))?;
        }
        Ok(Self(record))
    }

    /// Makes a move. If it is illegal, this raises IllegalMoveError and the game is unchanged.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let number = number(r#move, self.0.position().rules())?;
        number.and_then(|number| self.0.play(number)).map_err(illegal)
    }

    /// A copy of the game with one more move.
    fn after(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut game = self.clone();
        game.play(r#move).map(|()| game)
    }

    /// Takes back the last move, and returns it.
    fn undo(&mut self) -> PyResult<u8> {
        self.0.undo().ok_or_else(|| illegal("there is no move to take back"))
    }

    /// The moves that can be played, in order. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.0.position().moves().list(py)
    }

    /// The exact value for the side to move. A game that has been won is a loss in 0 plies.
    fn value(this: &Bound<'_, Self>) -> PyResult<Value> {
        search::one(this.py(), position(this)?, value::of_position).map(Value)
    }

    /// The exact value of each legal move, for the side that makes it. Its plies include the move.
    fn move_values(this: &Bound<'_, Self>) -> PyResult<BTreeMap<u8, Value>> {
        let values = search::one(this.py(), position(this)?, value::of_moves)?;
        Ok((1..).zip(values).filter_map(|(number, it)| Some((number, Value(it?)))).collect())
    }

    /// "classic", "vanishing" or "four".
    #[getter]
    fn rules(&self) -> &'static str {
        self.0.position().rules().name()
    }

    /// The side that started.
    #[getter]
    fn first(&self) -> &'static str {
        self.0.first().name()
    }

    /// The moves so far.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.0.moves())
    }

    /// "X", "O" or "." for each place, by rows from the top.
    #[getter]
    fn board(&self) -> String {
        self.0.position().board()
    }

    /// The side to move, or None once the game is over.
    #[getter]
    fn next(&self) -> Option<&'static str> {
        self.0.position().next().map(Mark::name)
    }

    /// The side that has won, if either has.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.position().outcome().and_then(Outcome::winner).map(Mark::name)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.position().outcome().is_some()
    }

    /// The square whose mark the next move will remove, if any.
    #[getter]
    fn vanishes(&self) -> Option<u8> {
        self.0.position().vanishing()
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
        (py.get_type::<Self>(), (self.rules(), self.0.to_string(), self.first()))
    }

    fn __repr__(&self) -> String {
        let first = if self.0.first() == Mark::X { "" } else { ", first='O'" };
        format!("Game('{}', moves={:?}{first})", self.rules(), self.0.moves())
    }

    fn __str__(&self) -> String {
        drawing::text(self.0.position())
    }

    fn _repr_svg_(&self) -> String {
        drawing::svg(self.0.position())
    }
}

/// A search holds no borrow of the game, so that other threads may go on playing it.
fn position(game: &Bound<'_, Game>) -> PyResult<Position> {
    Ok(game.try_borrow()?.0.position())
}

/// The number of a move, or why it is none. Anything but a whole number is a `TypeError`.
pub fn number(choice: &Bound<'_, PyAny>, rules: Rules) -> PyResult<Result<u8, String>> {
    let shown = || choice.repr().map(|text| excerpt(&text.to_string_lossy(), 40));
    let is_bool = choice.is_instance_of::<PyBool>();
    match choice.extract() {
        Ok(number) if !is_bool => Ok(Ok(number)),
        Err(error) if !PyErr::is_instance_of::<PyTypeError>(&error, choice.py()) => {
            Ok(Err(rules.no_such_move(shown()?)))
        }
        _ => Err(PyTypeError::new_err(format!("a move is a whole number, not {}", shown()?))),
    }
}
