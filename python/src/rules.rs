//! The rule sets and the sides, by the names that Python gives them.

use noughts::{Mark, app::games::AnyRules};
use pyo3::prelude::*;

use crate::errors::unknown;

pub fn rules_named(name: &str) -> PyResult<AnyRules> {
    AnyRules::from_name(name)
        .ok_or_else(|| unknown("rule set", name, AnyRules::ALL.map(AnyRules::name)))
}

pub fn mark_named(name: &str) -> PyResult<Mark> {
    Mark::from_name(name).ok_or_else(|| unknown("mark", name, Mark::ALL.map(Mark::name)))
}
