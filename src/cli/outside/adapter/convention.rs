//! How a function takes its board and gives its move.

use std::fmt;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::{
    common::{Mark, Playable},
    reading::Numbering,
};

/// What may follow the file's name. Whatever is left out is found by trial.
#[derive(clap::Parser, Clone)]
#[command(name = "FILE[:FUNCTION]", no_binary_name = true, disable_help_flag = true)]
pub struct Options {
    #[arg(long, ignore_case = true)]
    board: Option<Shape>,
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true, value_parser = symbols)]
    symbols: Option<Cells>,
    #[arg(long, value_name = "0|1")]
    numbering: Option<Numbering>,
}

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

#[derive(Clone, PartialEq)]
pub enum Cells {
    /// What stands for X, for O and for an empty square.
    Fixed([Value; 3]),
    /// 1 for the side to move, -1 for the other, and 0.
    Relative,
    /// `"X"` and `"O"`, and in an empty square its index.
    Indexed,
    /// `"X"` and `"O"`, and in an empty square its number from 1, as text.
    Labelled,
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
    pub shape: Shape,
    pub cells: Cells,
    /// The number of the first square, row or column.
    pub base: i64,
    pub pair: Pair,
}

fn symbols(text: &str) -> Result<Cells, &'static str> {
    let value = |word: &str| match word {
        "None" => Value::Null,
        _ => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    };
    let values: Vec<Value> = text.split(',').map(value).collect();
    values.try_into().map(Cells::Fixed).map_err(|_| "give three, such as 1,-1,0 or X,O,None")
}

/// A cell as it stands in a string.
fn character(cell: &Value) -> String {
    cell.as_str().map_or_else(|| cell.to_string(), String::from)
}

impl Cells {
    pub fn is_lower_case(&self) -> bool {
        matches!(self, Self::Fixed([x, ..]) if x == "x")
    }
}

impl Options {
    /// Each way to give the board that these leave open, the most usual first.
    pub fn boards<R: Playable>(&self) -> Vec<(Shape, Cells)> {
        let letters = |x: &str, o: &str| {
            let empties =
                [json!(null), json!(" "), json!(""), json!("-"), json!("_"), json!("."), json!(0)];
            empties.map(|empty| Cells::Fixed([x.into(), o.into(), empty]))
        };
        let numbers =
            [[1, -1, 0], [1, 2, 0], [-1, 1, 0]].map(|it| Cells::Fixed(it.map(Value::from)));
        let others = [Cells::Relative, Cells::Indexed, Cells::Labelled];
        let usual = [&letters("X", "O")[..], &numbers, &others, &letters("x", "o")].concat();
        let cells = self.symbols.clone().map_or(usual, |given| vec![given]);
        // Only where discs fall can a trial tell up from down.
        let usual = Shape::value_variants()
            .iter()
            .filter(|&&it| it != Shape::Upward || R::MOVES.len() == R::COLUMNS);
        let shapes: Vec<Shape> =
            self.board.map_or_else(|| usual.copied().collect(), |given| vec![given]);
        cells.iter().flat_map(|cells| shapes.iter().map(|&shape| (shape, cells.clone()))).collect()
    }

    pub fn bases(&self) -> &'static [i64] {
        match self.numbering {
            None => &[0, 1],
            Some(Numbering::FromZero) => &[0],
            Some(_) => &[1],
        }
    }
}

impl Convention {
    /// The board, the mark to move and the other mark, from a board in the protocol's notation.
    pub fn arguments<R: Playable>(&self, board: &str, turn: Mark) -> Value {
        let mark = |mark: Mark| match &self.cells {
            Cells::Fixed(values) => values[mark as usize].clone(),
            Cells::Relative => json!(if mark == turn { 1 } else { -1 }),
            Cells::Indexed | Cells::Labelled => json!(mark),
        };
        let cell = |(index, symbol): (usize, char)| match (symbol, &self.cells) {
            ('X', _) => mark(Mark::X),
            ('O', _) => mark(Mark::O),
            (_, Cells::Fixed([.., empty])) => empty.clone(),
            (_, Cells::Relative) => json!(0),
            (_, Cells::Indexed) => json!(index),
            (_, Cells::Labelled) => json!((index + 1).to_string()),
        };
        let cells: Vec<Value> = board.chars().enumerate().map(cell).collect();
        let board = match self.shape {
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
        let square = |row: u8, column: u8| match self.shape {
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
        let shape = match self.shape {
            Shape::Nested => "a list of rows",
            Shape::Upward => "a list of rows from the bottom up",
            Shape::Flat => "a flat list",
            Shape::Text => "a string",
            Shape::Padded => "a flat list whose item 0 is unused",
        };
        let cells = match &self.cells {
            Cells::Fixed([x, o, empty]) => format!("{x} for X, {o} for O and {empty} for empty"),
            Cells::Relative => "1 for its own marks, -1 for the others and 0 for empty".into(),
            Cells::Indexed | Cells::Labelled => {
                "\"X\", \"O\" and each empty square's number".into()
            }
        };
        let order = match self.pair {
            Pair::RowColumn => "",
            Pair::ColumnRow => ", column first",
            Pair::ScoreMove => ", after a score",
            Pair::MoveScore => ", before a score",
        };
        write!(f, "{shape}, with {cells}, and its answers count from {}{order}", self.base)
    }
}
