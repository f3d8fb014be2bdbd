//! Which columns of a table hold its boards.

use super::{
    cells::{Cell, PLACES, board},
    found::Found,
};
use crate::{
    four::rules::{Column, Place},
    reading::{Alphabet, Columns, Fit, counts_moves, is_among, series, words_of},
};

/// The order in which 42 cells fill a board.
#[derive(Clone, Debug)]
pub(super) enum Order {
    /// As a header names them: `a1` is the bottom left.
    Named(Vec<Place>),
    /// By rows from the top.
    Rows,
    /// `a1` to `a6`, and so on to `g6`.
    Uci,
}

impl Order {
    pub fn board(&self, cells: &[Cell], alphabet: &Alphabet) -> Found {
        let upwards = |column| (1..).map_while(move |row| Place::at(column, row));
        let (read, note) = match self {
            Self::Named(places) => return board(cells, places.iter().copied(), alphabet),
            Self::Rows => (board(cells, Place::all(), alphabet), "by rows from the top"),
            Self::Uci => (
                board(cells, Column::ALL.into_iter().flat_map(upwards), alphabet),
                "up each column from the left, as in the UCI table",
            ),
        };
        let (board, mut notes) = read?;
        notes.push(format!("the places were read {note}"));
        Ok((board, notes))
    }
}

/// Whether these are the fields of a row of the UCI table, which comes with no header.
pub(super) fn is_uci(fields: &[&str]) -> bool {
    fields.split_last().is_some_and(|(result, places)| {
        places.len() == PLACES
            && is_among(result.trim(), "win loss draw")
            && places.iter().all(|place| is_among(place.trim(), "x o b"))
    })
}

#[derive(Clone, Debug)]
pub(super) enum Layout {
    /// A column for each place.
    Places(Vec<usize>, Order),
    /// Columns that are meant for whole boards.
    Named(Vec<usize>),
    /// Columns that might hold whole boards, though nothing says so.
    Any(Vec<usize>),
}

impl Layout {
    pub fn new(header: &[String], given: Option<&Columns>) -> Self {
        let given = given.map(|given| given.among(header).unwrap_or_default());
        let columns = given.clone().unwrap_or_else(|| (0..header.len()).collect());
        let (named, places): (Vec<usize>, Vec<Place>) =
            columns.iter().filter_map(|&at| Some((at, place_named(&header[at])?))).unzip();
        if named.len() == PLACES && Place::all().all(|place| places.contains(&place)) {
            return Self::Places(named, Order::Named(places));
        }
        match given {
            Some(given) if given.len() == PLACES => return Self::Places(given, Order::Rows),
            Some(given) => return Self::Any(given),
            None => {}
        }
        let is_places =
            |(stem, columns): &(String, Vec<usize>)| columns.len() == PLACES && !counts_moves(stem);
        if let Some((_, columns)) = series(header).into_iter().find(is_places) {
            return Self::Places(columns, Order::Rows);
        }
        let is_board = |at: &usize| {
            is_among(&words_of(&header[*at]).concat(), "board grid state boardstate finalboard")
        };
        match columns.iter().copied().filter(is_board).collect::<Vec<_>>() {
            named if named.is_empty() => Self::Any(columns),
            named => Self::Named(named),
        }
    }

    pub const fn fit(&self) -> Fit {
        match self {
            Self::Places(..) => Fit::Strong,
            Self::Named(_) => Fit::Weak,
            Self::Any(_) => Fit::None,
        }
    }
}

fn place_named(name: &str) -> Option<Place> {
    let &[letter @ b'a'..=b'g', row] = name.to_ascii_lowercase().as_bytes() else { return None };
    Place::at(Column::new(letter - b'a' + 1)?, row.wrapping_sub(b'0'))
}
