//! Exact values, for any game.

use noughts::solver;
use pyo3::{prelude::*, types::PyType};

use crate::errors::invalid;

/// The result of best play, and how far off it is. A better value is greater.
#[pyclass(module = "noughts", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub struct Value(pub solver::Value);

type Parts = (String, Option<u8>);

#[pymethods]
impl Value {
    #[new]
    #[pyo3(signature = (result, plies=None))]
    fn new(result: &str, plies: Option<u8>) -> PyResult<Self> {
        match (result, plies) {
            ("win", Some(plies)) => Ok(Self(solver::Value::Win(plies))),
            ("loss", Some(plies)) => Ok(Self(solver::Value::Loss(plies))),
            ("draw", None) => Ok(Self(solver::Value::Draw)),
            _ => Err(invalid("a value is \"win\" or \"loss\" with its plies, or \"draw\" alone")),
        }
    }

    /// "win", "draw" or "loss".
    #[getter]
    fn result(&self) -> String {
        self.0.prospect().to_string()
    }

    /// The plies to the end of best play, or None for a draw.
    #[getter]
    fn plies(&self) -> Option<u8> {
        self.0.plies()
    }

    fn __repr__(&self) -> String {
        let plies = self.plies().map(|plies| format!(", plies={plies}")).unwrap_or_default();
        format!("Value('{}'{plies})", self.result())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Parts) {
        (py.get_type::<Self>(), (self.result(), self.plies()))
    }
}
