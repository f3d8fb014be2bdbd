use std::fmt;

/// The rules of Four in a Row, as a choice beside those of the 3 by 3 games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FourInARow;

impl fmt::Display for FourInARow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("Four in a Row")
    }
}
