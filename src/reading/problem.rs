//! Why some text could not be read.

/// The most bytes in a line of text, a row of a table or a record of JSON.
pub const LIMIT: usize = 64 * 1024;

/// What the user could say to have the text read. Each front end words it in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Symbols,
    Columns,
    Numbering,
    Encoding,
    Answer,
    Moves,
}

/// A cause as a clause, and what could mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: Box<str>,
    remedy: Option<Remedy>,
    /// The line of the fault, in a game of many lines.
    line: Option<u64>,
}

pub type Attempt<T> = Result<T, Problem>;

impl<T: Into<Box<str>>> From<T> for Problem {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), remedy: None, line: None }
    }
}

impl Remedy {
    pub(super) fn mends(self, cause: impl Into<Box<str>>) -> Problem {
        Problem { remedy: Some(self), ..Problem::from(cause) }
    }
}

impl Problem {
    pub fn too_long() -> Self {
        "longer than 64 KiB, the limit for a record: put each on its own line".into()
    }

    /// Decoding leaves the replacement character in place of bytes that it could not read.
    pub fn undecoded(text: &str) -> Option<Self> {
        let is_garbled = !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER);
        is_garbled.then(|| Remedy::Encoding.mends("it has bytes that could not be decoded"))
    }

    pub fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The error of the record that starts on this line.
    pub fn at(mut self, line: u64, label: Option<String>) -> ReadError {
        if let Some(fault) = self.line.take().filter(|&fault| fault != line) {
            self.cause = format!("this game has a fault on line {fault}: {}", self.cause).into();
        }
        ReadError { line, label, problem: self }
    }
}

/// Text that could not be read. It prints as a clause, without its line number or label.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", problem.cause)]
pub struct ReadError {
    line: u64,
    label: Option<String>,
    problem: Problem,
}

impl ReadError {
    /// The line on which the text starts, counting from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What the text calls the item that could not be read.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    #[doc(hidden)]
    pub const fn remedy(&self) -> Option<Remedy> {
        self.problem.remedy
    }
}
