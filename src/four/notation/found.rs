//! What the reader hands back, and its words.

use super::plain::MovesError;
use crate::{
    common::{
        Mark,
        words::{count, excerpt},
    },
    four::rules::{Board, Game, Place, ReplayError},
    reading::{Fault, Numbering, Origin, Slip},
};

/// What a text is being read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Moves are an error.
    Boards,
    /// A record with both gives its moves, and a drawn board only illustrates a game.
    Games,
    /// Boards and games alike.
    Positions,
}

/// How a position was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// By its moves.
    Game(Game),
    /// By its discs, which no game may reach.
    Board(Board),
}

impl Subject {
    /// The discs on the board.
    pub fn board(&self) -> Board {
        match self {
            Self::Game(game) => game.position().board(),
            Self::Board(board) => *board,
        }
    }
}

/// A game or a board, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game or the board.
    pub subject: Subject,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Game 2` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on, as a clause.
    pub notes: Vec<String>,
    /// Who started, where the text around a board says.
    pub first: Option<Mark>,
}

pub(super) type Read = Result<Reading, ReadError>;

/// What some text came to, with its notes.
pub(super) type Found = Result<(Subject, Vec<String>), Problem>;

pub(super) fn read_at(origin: Origin, found: Found) -> Read {
    match found {
        Ok((subject, notes)) => {
            Ok(Reading { subject, line: origin.line, label: origin.label, notes, first: None })
        }
        Err(problem) => Err(ReadError { origin, problem }),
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

    /// Whether saying what stands for each side could help.
    pub const fn wants_symbols(&self) -> bool {
        matches!(self.problem, Problem::Unknown(..) | Problem::Clash(..))
    }

    /// Whether naming the columns of the table could help.
    pub const fn wants_columns(&self) -> bool {
        use Problem::{Header, Log, SeveralBoards};
        matches!(self.problem, Header | SeveralBoards | Log(Slip::Count | Slip::Apart))
    }

    /// Whether saying where the numbering starts could help.
    pub const fn wants_numbering(&self) -> bool {
        matches!(self.problem, Problem::Numbering(..))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error(transparent)]
    File(#[from] Fault),
    #[error("no board found: write six rows of seven from the top, like {}", EXAMPLE)]
    NoBoard,
    #[error("no game found: write its columns in order, like 4453")]
    NoGame,
    #[error("no position found: write its moves, like 4453, or its board, like {}", EXAMPLE)]
    NoPosition,
    #[error("these are moves, not a board: analyze or review tests them")]
    NotABoard,
    #[error("found more than one position: give just one")]
    Second,
    #[error(
        "the header names no moves or places, such as moves or a1 to g6, and no column holds whole boards"
    )]
    Header,
    #[error("more than one column holds a board")]
    SeveralBoards,
    #[error("found {}, needs 42: not a board of six rows of seven", count(*.0 as u64, "place"))]
    Places(usize),
    #[error("found {} of seven, needs 6", count(*.0 as u64, "row"))]
    Rows(usize),
    #[error("the rows are not seven places long: write six rows of seven, from the top")]
    Ragged,
    #[error("\"{}\" in {} is neither a disc nor an empty place", excerpt(.0, 12), .1)]
    Unknown(String, Place),
    #[error("it is unclear what \"{0}\" and \"{1}\" stand for on one board")]
    Clash(String, String),
    #[error("\"{0}\" is not a move: write the columns alone, like 4453")]
    NotAMove(String),
    #[error(
        "the line has other fields beside its moves: add a header that names each, such as id,moves"
    )]
    Fields,
    #[error(
        "this is a drawn board, which review takes for an illustration: give the moves, or the board on one line"
    )]
    Drawing,
    #[error(
        "among games in numbers, a run of letters may be a word: write its columns as numbers, or remove it"
    )]
    Word,
    #[error("move {0} (\"{1}\") is not a column: use 1 to 7, or a to g")]
    NotAColumn(usize, String),
    #[error(
        "move {0} (\"{1}\") is not a column when numbers start from {2}, as they were taken to"
    )]
    Numbering(usize, String, Numbering),
    #[error("move {0} (\"{1}\") names the wrong row: that disc lands in row {2}, from the bottom")]
    OtherRow(usize, String, u8),
    #[error("that game's rules are \"{0}\", not four")]
    Rules(String),
    #[error(transparent)]
    Log(Slip),
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error(transparent)]
    Illegal(#[from] ReplayError),
}

const EXAMPLE: &str = "......./......./......./......./...O.../...X...";

impl Problem {
    pub fn nothing(wanted: Wanted) -> Self {
        match wanted {
            Wanted::Boards => Self::NoBoard,
            Wanted::Games => Self::NoGame,
            Wanted::Positions => Self::NoPosition,
        }
    }

    /// A slip in a log, with examples from this game.
    pub fn of(slip: Slip, wanted: Wanted) -> Self {
        match slip {
            Slip::File(fault) => Self::File(fault),
            Slip::NoColumns => Self::Header,
            _ if wanted == Wanted::Boards => Self::NoBoard,
            Slip::NoGame => Self::nothing(wanted),
            Slip::NotAMove(text) => Self::NotAMove(text),
            slip => Self::Log(slip),
        }
    }
}
