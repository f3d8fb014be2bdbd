//! Text that could not be read in either game, and the option that could help.

use super::mistaken::suggest_four;
use crate::{four, three::notation::ReadError};

const SYMBOLS: &str = " (--symbols X,O,EMPTY says what stands for what)";
const COLUMNS: &str = " (--columns says which to read, by name or number)";
const NUMBERING: &str = " (--numbering 0 or 1 says where they start)";

pub struct Unread {
    pub line: u64,
    pub label: Option<String>,
    pub message: String,
    pub wants_columns: bool,
}

impl Unread {
    pub fn located(&self) -> String {
        let label = self.label.as_ref().map(|label| format!("{label}: ")).unwrap_or_default();
        format!("line {}: {label}{}", self.line, self.message)
    }
}

impl From<ReadError> for Unread {
    fn from(error: ReadError) -> Self {
        let (line, label) = (error.line(), error.label().map(String::from));
        Self { line, label, message: with_hint(&error), wants_columns: error.wants_columns() }
    }
}

impl From<four::notation::ReadError> for Unread {
    fn from(error: four::notation::ReadError) -> Self {
        let (line, label) = (error.line(), error.label().map(String::from));
        let wants_columns = error.wants_columns();
        let hints = [
            (error.wants_symbols(), SYMBOLS),
            (wants_columns, COLUMNS),
            (error.wants_numbering(), NUMBERING),
        ];
        Self { line, label, message: format!("{error}{}", first_that_helps(&hints)), wants_columns }
    }
}

/// The error in an argument, and the option that could help.
pub fn explain(error: &ReadError, text: &str) -> String {
    suggest_four(text, 1).map_or_else(|| with_hint(error), |hint| format!("{error} ({hint})"))
}

fn with_hint(error: &ReadError) -> String {
    let hints = [
        (error.wants_symbols(), SYMBOLS),
        (error.wants_columns(), COLUMNS),
        (error.wants_moves(), ", such as --moves 214635"),
        (error.wants_numbering(), NUMBERING),
    ];
    format!("{error}{}", first_that_helps(&hints))
}

fn first_that_helps(hints: &[(bool, &'static str)]) -> &'static str {
    hints.iter().find(|(helps, _)| *helps).map_or("", |(_, hint)| hint)
}
