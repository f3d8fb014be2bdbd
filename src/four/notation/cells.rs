//! What stands in the places of a written board, and the board that they make.

use super::found::{Found, Problem, Subject};
use crate::{
    common::{Mark, words::all_of},
    four::rules::{Board, Place},
    reading::{Alphabet, Kind, Shape, is_among},
};

pub(super) const PLACES: usize = 42;

pub(super) const SHAPE: Shape = Shape {
    width: 7,
    size: PLACES,
    symbols: &[
        ("r red 🔴", Kind::Mark(Mark::X)),
        ("y yellow 🟡", Kind::Mark(Mark::O)),
        ("* ⚪ ⚫", Kind::Empty),
    ],
};

/// What is written in one place.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub written: String,
    /// Nothing if it is unknown.
    content: Option<Option<Mark>>,
}

impl Cell {
    pub fn new(text: &str, alphabet: &Alphabet) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c));
        let kind =
            if text.is_empty() { Some(Kind::Blank) } else { alphabet.word(text).map(|it| it.kind) };
        let content = match kind {
            Some(Kind::Mark(mark)) => Some(Some(mark)),
            Some(Kind::Number(1)) if !alphabet.is_given() => Some(Some(Mark::X)),
            Some(Kind::Number(2 | -1)) if !alphabet.is_given() => Some(Some(Mark::O)),
            Some(Kind::Number(0) | Kind::Empty | Kind::Stroke | Kind::Blank) => Some(None),
            _ => None,
        };
        // NumPy and spreadsheets make floats of the numbers.
        let written =
            if let Some(Kind::Number(number)) = kind { number.to_string() } else { text.into() };
        Self { written, content }
    }

    pub fn is_known(&self) -> bool {
        self.content.is_some()
    }

    pub fn is_number(&self) -> bool {
        self.written.parse::<i8>().is_ok()
    }

    /// Whether it could not just as well be part of a list of moves.
    pub fn is_telling(&self) -> bool {
        self.is_known() && !self.is_number() && !matches!(&*self.written, "" | "-" | "b" | "B")
    }
}

/// The board that has each cell in its place.
pub(super) fn board(
    cells: &[Cell],
    places: impl Iterator<Item = Place>,
    alphabet: &Alphabet,
) -> Found {
    if cells.len() != PLACES {
        return Err(Problem::Places(cells.len()));
    }
    let board = cells.iter().zip(places).try_fold(Board::EMPTY, |board, (cell, place)| {
        let content = cell.content.ok_or_else(|| Problem::Unknown(cell.written.clone(), place));
        content.map(|content| board.with(place, content))
    })?;
    let note = if alphabet.is_given() { None } else { guess(cells)? };
    Ok((Subject::Board(board), note.into_iter().collect()))
}

/// What the symbols were taken for, unless they speak for themselves.
fn guess(cells: &[Cell]) -> Result<Option<String>, Problem> {
    let clash = |a: &Cell, b: &Cell| Err(Problem::Clash(a.written.clone(), b.written.clone()));
    let first = |content| cells.iter().find(|cell| cell.content == Some(content));
    let firsts = [Some(Mark::X), Some(Mark::O), None].map(first);
    for one in firsts.into_iter().flatten() {
        let is_rival = |cell: &&Cell| {
            cell.content == one.content && !cell.written.eq_ignore_ascii_case(&one.written)
        };
        if let Some(other) = cells.iter().find(is_rival) {
            return clash(one, other);
        }
    }
    if let [Some(x), Some(o), _] = firsts
        && x.is_number() != o.is_number()
    {
        return clash(x, o);
    }
    let named = firsts.into_iter().zip(["X", "O", "empty"]);
    let guessed = named.filter_map(|(cell, name)| Some((&cell?.written, name)));
    let guessed =
        guessed.filter(|(written, _)| !written.is_empty() && !is_among(written, "x o . - _ b"));
    let clauses = all_of(guessed.enumerate().map(|(at, (written, name))| {
        format!("{written} {}as {name}", if at == 0 { "was read " } else { "" })
    }));
    Ok(Some(clauses).filter(|clauses| !clauses.is_empty()))
}
