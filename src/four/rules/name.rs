use std::fmt;

/// The rules of Four in a Row, as a choice beside those of the 3 by 3 games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FourInARow;

impl FourInARow {
    /// The lower-case name used in commands.
    pub const NAME: &str = "four";

    /// The rules in two sentences.
    pub const SUMMARY: &str = "A disc drops to the lowest empty place of its column. Four in a row, a column or a diagonal wins.";
}

impl fmt::Display for FourInARow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("Four in a Row")
    }
}
