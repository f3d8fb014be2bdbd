//! What is on the board, in words and with no judgement.

use super::sign::{Sign, lines};
use crate::{
    common::{
        Mark,
        words::{all_of, in_order},
    },
    four::{
        rules::{Board, Column, Line, Place, Position, Turn},
        tactics::winning_places,
    },
};

/// A move, such as `X in column 4, row 1.`, and the line that it made.
pub fn move_told(Turn { before, column, after }: Turn) -> String {
    let landed = before.landing(column).map(|place| format!("{} in {place}.", before.turn()));
    let line = after.board().lines().next().map(line_told);
    landed.into_iter().chain(line).collect::<Vec<String>>().join(" ")
}

/// The columns that hold a disc, each from the bottom.
pub fn board_told(board: Board) -> String {
    let used = board.occupied().columns();
    let columns: String = used
        .into_iter()
        .map(|column| format!(" Column {column}: {}.", column_told(board, column)))
        .collect();
    match used.len() {
        0 => "The board is empty.".into(),
        7 => format!("From the bottom.{columns}"),
        _ => format!("From the bottom.{columns} The rest is empty."),
    }
}

/// `empty`, or the discs from the bottom, such as `X, O, X`, and then `full` if it is. Under a
/// floating disc is a `gap`.
pub fn column_told(board: Board, column: Column) -> String {
    let places = (1..=6).filter_map(|row| Place::at(column, row));
    let mut contents: Vec<Option<Mark>> = places.map(|place| board.get(place)).collect();
    let is_full = contents.iter().all(Option::is_some);
    while contents.pop_if(|top| top.is_none()).is_some() {}
    if contents.is_empty() {
        return "empty".into();
    }
    let names = contents.into_iter().map(|content| content.map_or("gap", Mark::name));
    in_order(names.chain(is_full.then_some("full")))
}

/// Each side's winning places, with their rows, and their lines as signs.
pub fn winning_places_told(position: Position) -> (String, Vec<Sign>) {
    let of_side = |mark: Mark| {
        let told = |place: Place| {
            format!("{place} ({})", if place.row() % 2 == 1 { "odd" } else { "even" })
        };
        match winning_places(position, mark) {
            none if none.is_empty() => format!("{mark} has no winning place."),
            places => format!("{mark} would make four in {}.", all_of(places.iter().map(told))),
        }
    };
    let signs = Mark::ALL.map(|mark| lines(position, mark, winning_places(position, mark)));
    (Mark::ALL.map(of_side).join(" "), signs.concat())
}

fn line_told(line: Line) -> String {
    let [first, .., last] = line.places();
    format!("Four {}, from {first} to {last}.", line.direction())
}
