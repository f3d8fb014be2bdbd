//! What stands in the places of a written board, and the board that they make.

use super::found::{Problem, Subject};
use crate::{
    common::{Mark, words::all_of},
    four::rules::{Board, Place},
    reading::{is_among, is_invisible},
};

pub(super) const PLACES: usize = 42;

/// What a place can hold, with the usual ways to write it.
const USUAL: [(Option<Mark>, &str); 3] = [
    (Some(Mark::X), "x r red 1 🔴 ❌"),
    (Some(Mark::O), "o y yellow 2 -1 🟡 ⭕"),
    (None, ". - _ b 0 · * ⚪ ⚫ ⬜ ⬛ empty blank none null"),
];

/// What is written in one place.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub written: String,
    /// Nothing if it is unknown.
    content: Option<Option<Mark>>,
}

impl Cell {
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

/// The symbols in force: the usual ones, or else those given for X, O and an empty place.
#[derive(Clone, Debug)]
pub(super) struct Alphabet(pub Option<[String; 3]>);

impl Alphabet {
    pub fn cell(&self, text: &str) -> Cell {
        let bare =
            text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || "\"'".contains(c));
        // NumPy and spreadsheets make floats of the numbers.
        let whole = bare.strip_suffix(".0").or(bare.strip_suffix('.'));
        let written =
            whole.filter(|whole| matches!(*whole, "0" | "1" | "2" | "-1")).unwrap_or(bare);
        let usual =
            USUAL.iter().find(|(_, ways)| is_among(written, ways)).map(|(content, _)| *content);
        let usual = usual.or(written.is_empty().then_some(None));
        let content = self.0.as_ref().map_or(usual, |given| {
            let exact = given.iter().position(|name| name == written);
            let at =
                exact.or_else(|| given.iter().position(|name| name.eq_ignore_ascii_case(written)));
            at.map(|at| USUAL[at].0).or(usual.filter(Option::is_none))
        });
        Cell { written: written.into(), content }
    }

    /// The board that has each cell in its place.
    pub fn board(
        &self,
        cells: &[Cell],
        places: impl Iterator<Item = Place>,
    ) -> Result<(Subject, Vec<String>), Problem> {
        if cells.len() != PLACES {
            return Err(Problem::Places(cells.len()));
        }
        let board = cells.iter().zip(places).try_fold(Board::EMPTY, |board, (cell, place)| {
            let content = cell.content.ok_or_else(|| Problem::Unknown(cell.written.clone(), place));
            content.map(|content| board.with(place, content))
        })?;
        let note = if self.0.is_some() { None } else { guess(cells)? };
        Ok((Subject::Board(board), note.into_iter().collect()))
    }
}

/// What the symbols were taken for, unless they speak for themselves.
fn guess(cells: &[Cell]) -> Result<Option<String>, Problem> {
    let clash = |a: &Cell, b: &Cell| Err(Problem::Clash(a.written.clone(), b.written.clone()));
    let first = |content| cells.iter().find(|cell| cell.content == Some(content));
    let firsts = USUAL.map(|(content, _)| first(content));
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
