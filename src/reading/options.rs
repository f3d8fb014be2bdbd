//! What the user can say about a file, so that nothing need be guessed.

use std::{fmt, str::FromStr};

use super::words::tidy;
use crate::common::Mark;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub wanted: Wanted,
    /// Holds where a record does not say who started.
    pub first: Starter,
    pub format: Option<Format>,
    pub numbering: Option<Numbering>,
    pub symbols: Option<Symbols>,
    /// Whether the bottom row is written first.
    pub rows_go_up: bool,
    pub columns: Option<Columns>,
    /// The name of the field that holds the answers.
    pub answer: Option<String>,
    /// Whether the text is one position that was typed, so that `1 2` is two moves and no pair.
    pub is_typed: bool,
}

impl Options {
    pub fn new(wanted: Wanted, first: Mark) -> Self {
        Self { wanted, first: Starter::Only(first), ..Self::default() }
    }
}

/// What a text is read for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    /// Moves alone are an error.
    #[default]
    Boards,
    /// A board will do, but one that is drawn among moves only illustrates them.
    Games,
    /// Boards and games alike.
    Positions,
    /// A position, and the move that someone gave for it.
    Answers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Only(Mark),
    /// X, unless only O can have started.
    Either,
}

impl Starter {
    /// The side that starts if nothing speaks against it.
    pub const fn usual(self) -> Mark {
        if let Self::Only(mark) = self { mark } else { Mark::X }
    }
}

impl Default for Starter {
    fn default() -> Self {
        Self::Only(Mark::X)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Table,
    Json,
    Text,
}

/// Where the numbers of squares, rows and columns start. It parses from `0` or `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// As most programs count.
    FromZero = 0,
    /// As people count.
    FromOne = 1,
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}

/// The text was neither `0` nor `1`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("numbering starts from 0 or from 1")]
#[non_exhaustive]
pub struct ParseNumberingError;

impl FromStr for Numbering {
    type Err = ParseNumberingError;

    fn from_str(text: &str) -> Result<Self, ParseNumberingError> {
        match text {
            "0" => Ok(Self::FromZero),
            "1" => Ok(Self::FromOne),
            _ => Err(ParseNumberingError),
        }
    }
}

/// What stands for X, for O and for an empty square, where the reader should not guess.
///
/// It parses from `X,O,EMPTY`, such as `1,2,0` or `red,blue,none`. `EMPTY` may be left blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols(pub(super) [String; 3]);

/// The text was not three different symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give three different symbols, for X, O and an empty square, such as 1,2,0")]
#[non_exhaustive]
pub struct ParseSymbolsError;

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Self, ParseSymbolsError> {
        let names: Vec<String> = tidy(text).split(',').map(|name| name.trim().into()).collect();
        let [x, o, empty] = names.try_into().map_err(|_| ParseSymbolsError)?;
        let is_word = |name: &String| !name.is_empty() && !name.contains(char::is_whitespace);
        let are_words = is_word(&x) && is_word(&o) && (empty.is_empty() || is_word(&empty));
        let differ = x != o && x != empty && o != empty;
        (are_words && differ).then_some(Self([x, o, empty])).ok_or(ParseSymbolsError)
    }
}

/// The columns of a table to read, where its header does not say.
///
/// It parses from names, numbers from 1 and ranges of either: `state`, `2-10` or `nw,n,ne,w-se`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub(super) Vec<String>);

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<String> = text.split(',').map(|part| part.trim().into()).collect();
        let advice = "give the columns' names or numbers, such as state or 2-10";
        if parts.contains(&String::new()) { Err(advice) } else { Ok(Self(parts)) }
    }
}
