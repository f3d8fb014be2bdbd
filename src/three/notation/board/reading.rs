//! What the reader hands back, and its words.

use std::fmt;

use crate::{
    common::words::{count, excerpt},
    three::{Board, Square},
};

/// A board, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// Each assumption that the reading rests on. Show them beside the board.
    pub notes: Vec<Note>,
}

/// An assumption that the reader made. It prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub(super) Assumption);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Assumption {
    /// 1 is X, 0 is empty, and this number is O.
    Codes(i8),
    ZeroIsO,
    IsEmpty(char),
    /// The squares are in these columns, counting from 1.
    Columns(usize, usize),
    Rows,
    Spacing,
    OneLine,
    EmptyBoard,
    ShortRow,
    FullStop,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Assumption::Codes(o) => write!(f, "1 was read as X, {o} as O and 0 as empty"),
            Assumption::ZeroIsO => f.write_str("0 was read as O"),
            Assumption::IsEmpty(symbol) => write!(f, "{symbol} was read as an empty square"),
            Assumption::Columns(first, last) => write!(f, "columns {first} to {last} were read as the squares"),
            Assumption::Rows => f.write_str(
                "a line with no marks could be an empty row or a divider, and the likelier was taken",
            ),
            Assumption::Spacing => f.write_str("the marks' columns were judged from their spacing"),
            Assumption::OneLine => {
                f.write_str("the line was read as one board, not as rows of boards side by side")
            }
            Assumption::ShortRow => f.write_str("the row is shorter than the table, so a square may be missing"),
            Assumption::FullStop => f.write_str("the last dot was read as a full stop"),
            Assumption::EmptyBoard => f.write_str("a line with no marks was read as an empty board"),
        }
    }
}

/// Text that is no board. It prints as a clause, without its line number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ReadError {
    pub(super) line: u64,
    pub(super) problem: Problem,
}

impl ReadError {
    /// The line on which the text starts, counting from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// Whether giving [`Symbols`](crate::notation::Symbols) could help. Each front end says how.
    #[doc(hidden)]
    pub const fn wants_symbols(&self) -> bool {
        use Problem::{BoardField, NoBoard, Notation, Numbers, Unknown, Zero};
        matches!(self.problem, BoardField | NoBoard | Notation | Numbers | Unknown(..) | Zero)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    NoBoard,
    SecondBoard,
    BoardField,
    Notation,
    TooLong,
    Squares(usize),
    Rows(usize),
    RowLength(usize),
    UnevenRows,
    Spacing,
    Unknown(String, Square),
    Zero,
    Numbers,
}

impl Problem {
    /// Quotes no more than can be shown safely.
    pub fn unknown(text: &str, square: Square) -> Self {
        Self::Unknown(excerpt(text, 12), square)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHAPE: &str = "not a 3 by 3 board";
        const HINT: &str = "write one like XO..X...O";
        let squares = |number: usize| count(number as u64, "square");
        match self {
            Self::NoBoard => write!(f, "no board found: {HINT}"),
            Self::BoardField => write!(f, "the field called board holds no board: {HINT}"),
            Self::Notation => write!(f, "found a board in an unknown notation: {HINT}"),
            Self::SecondBoard => f.write_str("found more than one board: give just one"),
            Self::TooLong => {
                f.write_str("longer than 64 KiB, the limit for a board: put each on its own line")
            }
            Self::Squares(found) => write!(f, "found {}, needs 9: {SHAPE}", squares(*found)),
            Self::Rows(found) => write!(f, "{SHAPE}: found {}", count(*found as u64, "row")),
            Self::RowLength(found) => write!(f, "{SHAPE}: a row has {}", squares(*found)),
            Self::UnevenRows => write!(f, "{SHAPE}: its rows differ in length"),
            Self::Spacing => {
                f.write_str("the spaces leave the marks' columns unclear: write . on empty squares")
            }
            Self::Unknown(text, square) => {
                let place = square.coordinates();
                write!(f, "\"{text}\" on square {square} ({place}) is not X, O or empty")
            }
            Self::Zero => f.write_str("0 could be O or an empty square"),
            Self::Numbers => f.write_str("these numbers have no likely meaning"),
        }
    }
}
