use std::fmt::Display;

use noughts::words::{excerpt, one_of};
use pyo3::{create_exception, exceptions::PyValueError, prelude::*};

create_exception!(noughts, IllegalMoveError, PyValueError, "A move that the rules do not allow.");
create_exception!(noughts, ReadError, PyValueError, "Text that is no board, or no list of moves.");

pub fn illegal(cause: impl Display) -> PyErr {
    IllegalMoveError::new_err(cause.to_string())
}

pub fn unreadable(cause: impl Display) -> PyErr {
    ReadError::new_err(cause.to_string())
}

/// For an argument that is of the right type, but cannot be used.
pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// For a name that is none of those known.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> PyErr {
    invalid(format!("there is no {kind} \"{}\": use {}", excerpt(name, 40), one_of(known)))
}
