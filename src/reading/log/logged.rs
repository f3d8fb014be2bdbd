use std::fmt;

use crate::{
    common::Mark,
    reading::record::{Fault, Origin},
};

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Number(u8),
    /// A row and a column.
    Pair(u8, u8),
    /// `R1C2`, which always counts from 1.
    Named(u8, u8),
    /// `b1`, as its row and its column from 1.
    Lettered(u8, u8),
}

impl Place {
    /// Those of its numbers that the numbering applies to.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        let numbers = match self {
            Self::Number(number) => [Some(number), None],
            Self::Pair(row, column) => [Some(row), Some(column)],
            Self::Named(..) | Self::Lettered(..) => [None; 2],
        };
        numbers.into_iter().flatten()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Pair(row, column) => write!(f, "({row}, {column})"),
            Self::Named(row, column) => write!(f, "R{row}C{column}"),
            Self::Lettered(row, column) => write!(f, "{}{row}", char::from(b'a' + column - 1)),
        }
    }
}

/// One game of a log.
#[derive(Clone, Debug)]
pub struct Logged {
    pub origin: Origin,
    pub moves: Result<Vec<Place>, Slip>,
    /// Who started and by which rules, where the log says.
    pub first: Option<Mark>,
    pub rules: Option<String>,
    /// Whether we wrote it, so that it counts from 1 whatever the rest of the file does.
    pub is_ours: bool,
    /// Whether it is a line of parted numbers, which could have an id or be one turn of a game.
    pub is_bare: bool,
    /// Whether it goes on over a line of two moves, which could be a game by itself.
    pub is_joined: bool,
    /// Whether its moves are from a column that may only count them.
    pub(super) may_count: bool,
}

impl Logged {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            moves: Ok(Vec::new()),
            first: None,
            rules: None,
            is_ours: false,
            is_bare: false,
            is_joined: false,
            may_count: false,
        }
    }

    /// Whether its meaning depends on where the file's numbers start.
    pub fn is_numbered(&self) -> bool {
        !self.is_ours && self.moves.iter().flatten().any(|place| place.numbers().count() > 0)
    }

    /// Adds a move. The marks say who started, and must take turns.
    pub(super) fn push(&mut self, mark: Option<Mark>, place: Place) {
        // No game is this long, so the rules will refuse it before the moves that are left off.
        const MOST: usize = 200;
        let Some(moves) = self.moves.as_mut().ok().filter(|moves| moves.len() < MOST) else {
            return;
        };
        moves.push(place);
        let ply = moves.len();
        if let Some(mark) = mark {
            let starter = if ply % 2 == 1 { mark } else { !mark };
            if *self.first.get_or_insert(starter) != starter {
                self.spoil(Slip::OutOfTurn(ply, mark));
            }
        }
    }

    /// Keeps the first thing that went wrong.
    pub(super) fn spoil(&mut self, slip: Slip) {
        if self.moves.is_ok() {
            self.moves = Err(slip);
        }
    }
}

/// Why part of a log is no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Slip {
    #[error(transparent)]
    File(#[from] Fault),
    #[error("no game found: write its moves in order, like 1 5 9 3")]
    NoGame,
    #[error(
        "no game found: the header names no moves, such as moves, ply1 and ply2, or row and col"
    )]
    NoColumns,
    #[error("the column of moves holds one number, which may be their count")]
    Count,
    #[error(
        "move counts upwards, so it may only number the moves: rename what holds them to action"
    )]
    Counter,
    #[error("the score sheet does not say who is X and who is O: head its columns X and O")]
    Names,
    #[error("\"{0}\" is not a move: write the moves alone, like 1 5 9 3")]
    NotAMove(String),
    #[error("move {0} is {1}'s, out of turn: a move may be missing")]
    OutOfTurn(usize, Mark),
    #[error(
        "the moves are not numbered in order: put each game's moves together, with none missing"
    )]
    OutOfOrder,
    #[error("it is unclear whose moves these are: give every move its mark, or none")]
    Marks,
    #[error("the moves are written in different ways: a number may be missing")]
    Mixed,
    #[error("one player moves twice in a row: a move may be missing")]
    Twice,
    #[error("one number stands apart from the rest, so it may be an id or a result")]
    Apart,
    #[error("a move is left out between two others: fill it in")]
    Hole,
}
