//! Positions and values as bytes, a row for each position, which NumPy then views as arrays.

use noughts::{
    Mark,
    app::games::Playable,
    solver::{Prospect, Value},
};
use pyo3::{prelude::*, types::PyByteArray};

use crate::search::MoveValues;

pub type Bytes<'py> = Bound<'py, PyByteArray>;

/// Below a loss, so that the greatest value is always that of a legal move.
pub const NO_VALUE: i8 = -2;

/// 1 for X, -1 for O and 0 for neither.
pub const fn sign(mark: Option<Mark>) -> u8 {
    match mark {
        Some(Mark::X) => 1,
        Some(Mark::O) => (-1_i8).cast_unsigned(),
        None => 0,
    }
}

/// 1 for a win, 0 for a draw and -1 for a loss.
pub fn result(value: Option<Value>) -> u8 {
    let number = match value.map(Value::prospect) {
        Some(Prospect::Win) => 1,
        Some(Prospect::Draw) => 0,
        Some(Prospect::Loss) => -1,
        None => NO_VALUE,
    };
    number.cast_unsigned()
}

pub fn plies(value: Option<Value>) -> u8 {
    value.and_then(Value::plies).unwrap_or(0)
}

/// A row of `width` zeros for each item, for `fill` to write on.
pub fn rows<'py, T>(
    py: Python<'py>,
    items: &[T],
    width: usize,
    mut fill: impl FnMut(&T, &mut [u8]),
) -> PyResult<Bytes<'py>> {
    PyByteArray::new_with(py, items.len() * width, |bytes| {
        items.iter().zip(bytes.chunks_exact_mut(width)).for_each(|(item, row)| fill(item, row));
        Ok(())
    })
}

/// One byte for each item.
pub fn column<'py, T>(
    py: Python<'py>,
    items: &[T],
    mut byte: impl FnMut(&T) -> u8,
) -> PyResult<Bytes<'py>> {
    rows(py, items, 1, |item, row| row[0] = byte(item))
}

/// Visits each mark on the board, with the index of its place and its age.
pub fn for_each_piece<R: Playable>(position: R::Position, mut visit: impl FnMut(usize, Mark, u8)) {
    for mark in Mark::ALL {
        R::places(R::board(position), mark).for_each(|it| visit(it, mark, R::age(position, it)));
    }
}

/// Two bytes for each place: the viewer's mark there, and the other side's.
pub fn observe<R: Playable>(position: R::Position, viewer: Mark, row: &mut [u8]) {
    for_each_piece::<R>(position, |place, mark, age| {
        row[2 * place + usize::from(mark != viewer)] = age.max(1);
    });
}

/// The result of each move, and its plies.
pub fn of_moves<'py, R: Playable>(
    py: Python<'py>,
    values: &[MoveValues],
) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
    let each = |byte: fn(Option<Value>) -> u8| {
        rows(py, values, R::MOVES.len(), |values, row| {
            row.iter_mut().zip(values).for_each(|(cell, &value)| *cell = byte(value));
        })
    };
    Ok((each(result)?, each(plies)?))
}
