//! What a game's reader is given.

use super::said::Said;

/// The most bytes in a line of text, a row of a table or a record of JSON.
pub const LIMIT: usize = 64 * 1024;

/// Where something stands in its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub line: u64,
    /// What the file calls it, safe to show.
    pub label: Option<String>,
    pub said: Option<Said>,
}

/// Lines of text, each with its number.
pub type Lines = [(u64, String)];

impl Origin {
    pub const fn at(line: u64) -> Self {
        Self { line, label: None, said: None }
    }

    /// With whatever it lacks taken from the text around it.
    pub fn within(self, around: Self) -> Self {
        Self { label: self.label.or(around.label), said: self.said.or(around.said), ..self }
    }
}

/// A row of a table, or the fields of a JSON object.
pub struct Row<'a> {
    pub origin: Origin,
    pub cells: &'a [&'a str],
}

/// How surely a header, or a line, is one that a reader can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    #[default]
    None,
    /// By a name or by numbers that other text could have too.
    Weak,
    Strong,
}

/// What keeps part of a file from being a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("this is {0}, not text: {1}")]
    Binary(&'static str, &'static str),
    #[error("longer than 64 KiB, the limit for a record: put each on its own line")]
    TooLong,
    #[error("a quoted cell is never closed: add its closing quotation mark")]
    OpenQuote,
    #[error(
        "the row has {0} cells and the header {1}: add what is missing, or quote a cell that holds the separator"
    )]
    Width(usize, usize),
    #[error("this JSON is damaged or cut short: mend it, or export it again")]
    Json,
    #[error("the header has no column \"{0}\": give its names, or numbers from 1")]
    NoColumn(String),
}

impl Fault {
    /// Whether it is a binary file of a kind that is known by its first bytes.
    #[cfg(feature = "cli")]
    pub fn is_named(&self) -> bool {
        matches!(self, Self::Binary(kind, _) if *kind != "a binary file")
    }
}

/// A reader of records.
pub trait Sink {
    /// Takes the names of the columns for the rows to come.
    fn header(&mut self, names: &[String]) -> Fit;

    fn row(&mut self, row: Row);

    /// Takes a line of free text.
    fn text(&mut self, line: u64, text: &str);

    /// The places in a row of a drawing, or 0 if it reads no drawings.
    fn width(&self) -> usize {
        0
    }

    /// Is offered some lines as drawings side by side, and says whether it took them.
    fn drawings(&mut self, _whole: &Lines, _parts: &[Vec<(u64, String)>]) -> bool {
        false
    }

    /// Whether some text is meant for a whole record, by itself.
    fn holds(&mut self, text: &str) -> Fit;

    /// Is offered a JSON list or string that is in no row, and says whether it took it.
    fn value(&mut self, origin: &Origin, key: &str, text: &str) -> bool;

    /// A record held nothing for this reader, though it should have.
    fn missing(&mut self, origin: Origin);

    fn fault(&mut self, origin: Origin, fault: Fault);

    /// Nothing that follows belongs with what came before.
    fn divide(&mut self);
}

/// Padding, byte order marks, zero-width characters, and what turns a character into an emoji.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}')
        || matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}
