//! Text that could not be read in either game, and the option that could help.

use super::mistaken::suggest_four;
use crate::app::read::ReadError;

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
    fn from(ReadError { line, label, message, wants }: ReadError) -> Self {
        let hints = [SYMBOLS, COLUMNS, ", such as --moves 214635", NUMBERING];
        let hint = wants.into_iter().zip(hints).find(|(helps, _)| *helps).map_or("", |(_, it)| it);
        Self { line, label, message: message + hint, wants_columns: wants[1] }
    }
}

/// The error in an argument, and the option that could help.
pub fn explain(error: ReadError, text: &str, may_be_four: bool) -> String {
    match suggest_four(text, 1).filter(|_| may_be_four) {
        Some(hint) => format!("{} ({hint})", error.message),
        None => Unread::from(error).message,
    }
}
