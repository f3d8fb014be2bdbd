//! `noughts._native`, which the Python sources in `python/noughts/` stand on.
//! `_native.pyi` there gives its types.

mod arrays;
mod batch;
mod drawing;
mod errors;
mod game;
mod judging;
mod moves;
mod players;
mod reports;
mod rules;
mod search;
mod table;
mod value;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        errors::{IllegalMoveError, ReadError},
        game::Game,
        judging::{audit, score},
        players::{choose, player_name},
        reports::{analyze, check, review},
        table::{label, table},
        value::Value,
    };

    #[pymodule_export]
    const NO_VALUE: i8 = crate::arrays::NO_VALUE;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs a command line, and gives its exit code.
    #[pyfunction]
    fn command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| noughts::cli::run(words))
    }
}
