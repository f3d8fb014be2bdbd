//! How a function takes its board and gives its move.

use std::fmt;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::common::{Mark, Playable};

#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub enum Shape {
    Nested,
    Flat,
    /// A string with a character for each square.
    Text,
    /// A flat list whose item 0 is unused, so that the squares count from 1.
    Padded,
    /// A list of rows, with the bottom row first.
    Upward,
}

/// What stands in an empty place.
#[derive(Clone, PartialEq)]
pub enum Empty {
    Symbol(Value),
    /// Its index from 0.
    Index,
    /// Its number from 1, as text.
    Label,
}

/// All about a board but its marks.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Whether it is a NumPy array, in place of a list.
    pub is_array: bool,
    pub empty: Empty,
}

impl Layout {
    pub fn is_possible(&self) -> bool {
        !self.is_array || self.shape != Shape::Text && matches!(self.empty, Empty::Symbol(_))
    }
}

#[derive(Clone, PartialEq)]
pub struct Marks {
    pub symbols: [Value; 2],
    /// Whether those are for the bot and the other side, and not for X and O.
    pub is_relative: bool,
}

/// What an answer of two items, or of `x` and `y`, holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Pair {
    RowColumn,
    ColumnRow,
    ScoreMove,
    MoveScore,
}

impl Pair {
    /// The most usual comes first.
    pub const ALL: [Self; 4] = [Self::RowColumn, Self::ColumnRow, Self::ScoreMove, Self::MoveScore];
}

#[derive(Clone, PartialEq)]
pub struct Convention {
    pub layout: Layout,
    pub marks: Marks,
    /// The number of the first square, row or column.
    pub base: i64,
    pub pair: Pair,
}

/// A cell as it stands in a string.
fn character(cell: &Value) -> String {
    cell.as_str().map_or_else(|| cell.to_string(), String::from)
}

impl Convention {
    pub fn uses(&self, symbol: &Value) -> bool {
        self.marks.symbols.contains(symbol) || self.layout.empty == Empty::Symbol(symbol.clone())
    }

    /// The board, the mark to move and the other mark, from a board in the protocol's notation.
    pub fn arguments<R: Playable>(&self, board: &str, turn: Mark) -> Value {
        let first = if self.marks.is_relative { turn } else { Mark::X };
        let mark = |mark: Mark| self.marks.symbols[usize::from(mark != first)].clone();
        let cell = |(index, symbol): (usize, char)| match (symbol, &self.layout.empty) {
            ('X', _) => mark(Mark::X),
            ('O', _) => mark(Mark::O),
            (_, Empty::Symbol(empty)) => empty.clone(),
            (_, Empty::Index) => json!(index),
            (_, Empty::Label) => json!((index + 1).to_string()),
        };
        let cells: Vec<Value> = board.chars().enumerate().map(cell).collect();
        let board = match self.layout.shape {
            Shape::Flat => json!(cells),
            Shape::Nested => json!(cells.chunks(R::COLUMNS).collect::<Vec<_>>()),
            Shape::Upward => json!(cells.rchunks(R::COLUMNS).collect::<Vec<_>>()),
            Shape::Text => json!(cells.iter().map(character).collect::<String>()),
            Shape::Padded => json!([vec![cell((0, '.'))], cells].concat()),
        };
        json!([board, mark(turn), mark(!turn)])
    }

    /// The number from 1 of the move that a function returned.
    pub fn read<R: Playable>(&self, returned: &Value) -> Option<u8> {
        let (moves, width) = (R::MOVES.len() as u8, R::COLUMNS as u8);
        let index = |value: &Value, count: u8| {
            let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?;
            u8::try_from(number.checked_sub(self.base)?).ok().filter(|&index| index < count)
        };
        let square = |row: u8, column: u8| match self.layout.shape {
            _ if moves == width => column + 1,
            Shape::Upward => (width - 1 - row) * width + column + 1,
            _ => row * width + column + 1,
        };
        let pair = |row: &Value, column: &Value| {
            let row = if moves == width { 0 } else { index(row, width)? };
            Some(square(row, index(column, width)?))
        };
        let unnamed = |a, b| match self.pair {
            Pair::RowColumn => pair(a, b),
            Pair::ColumnRow => pair(b, a),
            Pair::ScoreMove => Self { pair: Pair::RowColumn, ..self.clone() }.read::<R>(b),
            Pair::MoveScore => Self { pair: Pair::RowColumn, ..self.clone() }.read::<R>(a),
        };
        let field = |names: &[&str]| names.iter().find_map(|&name| returned.get(name));
        match (returned, field(&["row", "i", "r"]), field(&["col", "column", "j", "c"])) {
            // A third item is a minimax's score.
            (Value::Array(items), ..) if matches!(items.len(), 2 | 3) => {
                unnamed(&items[0], &items[1])
            }
            (_, Some(row), Some(column)) => pair(row, column),
            (Value::Object(_), ..) => {
                match field(&["index", "move", "position", "square", "column", "col"]) {
                    Some(inner) => self.read::<R>(inner),
                    None => unnamed(returned.get("x")?, returned.get("y")?),
                }
            }
            _ => index(returned, moves).map(|at| square(at / width, at % width)),
        }
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = if self.layout.is_array { "NumPy array" } else { "list" };
        let shape = match self.layout.shape {
            Shape::Nested => format!("a {list} of rows"),
            Shape::Upward => format!("a {list} of rows from the bottom up"),
            Shape::Flat => format!("a flat {list}"),
            Shape::Text => "a string".into(),
            Shape::Padded => format!("a flat {list} whose item 0 is unused"),
        };
        let marks = match &self.marks {
            Marks { symbols: [x, o], is_relative: false } => format!("{x} for X, {o} for O"),
            Marks { symbols: [own, other], .. } => {
                format!("{own} for its own marks, {other} for the others")
            }
        };
        let empty = match &self.layout.empty {
            Empty::Symbol(empty) => format!("{empty} for empty"),
            Empty::Index | Empty::Label => "each empty square's number".into(),
        };
        let order = match self.pair {
            Pair::RowColumn => "",
            Pair::ColumnRow => ", column first",
            Pair::ScoreMove => ", after a score",
            Pair::MoveScore => ", before a score",
        };
        let base = self.base;
        write!(f, "{shape}, with {marks} and {empty}, and its answers count from {base}{order}")
    }
}
