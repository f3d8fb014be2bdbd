//! What the readers hand back, and its words.

use std::fmt;

use super::moves::MovesError;
use crate::{
    common::{
        Mark,
        words::{count, excerpt},
    },
    reading::{Fault, LIMIT, Numbering, Origin, Said, Slip},
    three::{Board, Game, ReplayError, Square},
};

/// A board, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Q1`, `(b)` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on. Show them beside the board.
    pub notes: Vec<Note>,
}

/// A game, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameReading {
    /// The game.
    pub game: Game,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Game 2` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on. Show them beside the game.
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
    Counts,
    Unnamed,
    /// With the starter that was taken from it, if one was.
    Said(Said, Option<Mark>),
    Spacing,
    OneLine,
    SideBySide,
    EmptyBoard,
    Key,
    ShortRow,
    FullStop,
    Squares(Numbering),
    Pairs(Numbering),
    Letters,
    AllMoves,
    Turns,
    SomeOrder,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Assumption::*;
        f.write_str(&match self.0 {
            Codes(o) => format!("1 was read as X, {o} as O and 0 as empty"),
            ZeroIsO => "0 was read as O".into(),
            IsEmpty(symbol) => format!("{} was read as an empty square", excerpt(&symbol.to_string(), 1)),
            Columns(first, last) => format!("columns {first} to {last} were read as the squares"),
            Rows => "a line with no marks could be an empty row or a divider, and the likelier was taken".into(),
            Counts => "the numbers were read as squares, though they could be counts, scores or an id".into(),
            Unnamed => "the numbers were read as a board, though their field is not named as one".into(),
            Assumption::Said(said, starter) => said.note(starter),
            Spacing => "the marks' columns were judged from their spacing".into(),
            OneLine => "the line was read as one board, not as rows of boards side by side".into(),
            SideBySide => "the lines were read as grids side by side".into(),
            ShortRow => "the row is shorter than the table, so a square may be missing".into(),
            FullStop => "the last character was read as the end of a sentence".into(),
            EmptyBoard => "a line with no marks was read as an empty board".into(),
            Key => "the squares' numbers were read as an empty board, though they could be a key".into(),
            Turns => "lines of two moves were read as the turns of one game".into(),
            Squares(from) => format!("squares were read as numbered from {from}, by rows"),
            Pairs(from) => format!("pairs were read as (row, column), numbered from {from}"),
            Letters => "letters were read as columns and numbers as rows, from the top left".into(),
            AllMoves => "a line of numbers was read as one whole game, with its first number as a move and not an id".into(),
            SomeOrder => "a board does not show the order of its moves, so this is just one game that reaches it".into(),
        })
    }
}

/// Text that could not be read. It prints as a clause, without its line number or label.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ReadError {
    pub(super) origin: Origin,
    pub(super) problem: Problem,
}

impl ReadError {
    /// The line on which the text starts, counting from 1.
    pub const fn line(&self) -> u64 {
        self.origin.line
    }

    /// What the text calls the item that could not be read.
    pub fn label(&self) -> Option<&str> {
        self.origin.label.as_deref()
    }

    /// Whether giving [`Symbols`](crate::notation::Symbols) could help. Each front end says how.
    #[doc(hidden)]
    pub const fn wants_symbols(&self) -> bool {
        use Problem::*;
        matches!(self.problem, NoBoard | Notation | Numbers | Unknown(..) | Zero | Empties(..))
    }

    /// Whether naming the columns could help.
    #[doc(hidden)]
    pub const fn wants_columns(&self) -> bool {
        matches!(
            self.problem,
            Problem::NoSquares | Problem::Log(Slip::NoColumns | Slip::Count | Slip::Apart)
        )
    }

    /// Whether saying where the numbering starts could help.
    #[doc(hidden)]
    pub const fn wants_numbering(&self) -> bool {
        matches!(self.problem, Problem::Numbering(..))
    }

    /// Whether the position needs its moves, because a board does not say enough.
    #[doc(hidden)]
    pub const fn wants_moves(&self) -> bool {
        matches!(self.problem, Problem::NeedsMoves(_))
    }

    /// The board, if the only trouble is that no game reaches it.
    #[doc(hidden)]
    pub fn unreachable(&self) -> Option<&Reading> {
        if let Problem::Unreachable(reading) = &self.problem { Some(reading) } else { None }
    }
}

/// The one thing that a short text should hold, among those that `read` finds in it.
pub(super) fn only<T>(
    text: &str,
    name: &'static str,
    read: impl FnOnce(&str) -> Vec<Result<T, ReadError>>,
    line: fn(&T) -> u64,
) -> Result<T, ReadError> {
    let error = |line, problem| Err(ReadError { origin: Origin::at(line), problem });
    if text.len() > LIMIT {
        return error(1, Fault::TooLong.into());
    }
    let mut found = read(text).into_iter();
    let Some(first) = found.next().transpose()? else { return error(1, Problem::NoBoard) };
    found.next().transpose()?.map_or(Ok(first), |it| error(line(&it), Problem::Second(name)))
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error(transparent)]
    File(#[from] Fault),
    #[error("no board found: write one like XO..X...O")]
    NoBoard,
    #[error("found more than one {0}: give just one")]
    Second(&'static str),
    #[error("the field called {0} holds no board: write one like XO..X...O")]
    BoardField(String),
    #[error(
        "no board found: the header names no squares, such as top-left or c1 to c9, and no column holds whole boards"
    )]
    NoSquares,
    #[error("{} were given: give one of whole boards, or nine of squares", count(*.0 as u64, "column"))]
    Columns(usize),
    #[error("found a board in an unknown notation: write one like XO..X...O")]
    Notation,
    #[error("found {}, needs 9: not a 3 by 3 board", count(*.0 as u64, "square"))]
    Squares(usize),
    #[error("not a 3 by 3 board: found {}", count(*.0 as u64, "row"))]
    Rows(usize),
    #[error("not a 3 by 3 board: a row has {}", count(*.0 as u64, "square"))]
    RowLength(usize),
    #[error("not a 3 by 3 board: its rows differ in length")]
    UnevenRows,
    #[error("the spaces leave the marks' columns unclear: write . on empty squares")]
    Spacing,
    #[error("\"{}\" on square {} ({}) is not X, O or empty", excerpt(.0, 12), .1, .1.coordinates())]
    Unknown(String, Square),
    #[error("\"{0}\" and \"{1}\" both seem to mean an empty square")]
    Empties(char, char),
    #[error("0 could be O or an empty square")]
    Zero,
    #[error("these numbers have no likely meaning, or not the one that they had above")]
    Numbers,
    #[error(transparent)]
    Log(#[from] Slip),
    #[error("move {0} (\"{1}\") is not a square: use 1 to 9, or R1C1 to R3C3")]
    NotASquare(usize, String),
    #[error(
        "move {0} (\"{1}\") is not a square when numbers start from {2}, as they were taken to"
    )]
    Numbering(usize, String, Numbering),
    #[error("no rules for a 3 by 3 board are called \"{0}\": use classic or vanishing")]
    Rules(String),
    #[error(transparent)]
    Moves(MovesError),
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    #[error("no game reaches the board {}: check it to see why", .0.board)]
    Unreachable(Box<Reading>),
    #[error("{0}")]
    NeedsMoves(String),
}
