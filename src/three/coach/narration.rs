//! What is on the board, in words and with no judgement.

use crate::{
    common::{Mark, words::in_order},
    three::{Board, Position, Square, Turn},
};

/// A move, what it made vanish, and what goes next.
pub fn move_told(Turn { before, square, after, .. }: Turn) -> String {
    let mover = before.turn();
    let mut text = format!("{mover} on {square}, {}.", square.place());
    if let Some(gone) = before.vanishing() {
        text += &format!(" {mover} on {gone} vanished.");
    }
    if let Some(next) = after.vanishing() {
        text += &format!(" {} on {next} goes next.", after.turn());
    }
    text
}

/// The board by rows, then the order in which its marks will vanish.
pub fn board_told(board: Board, position: Option<Position>) -> String {
    let contents = Square::ALL.map(|square| board.get(square).map_or("empty", Mark::name));
    let rows = ["Top", "Middle", "Bottom"].iter().zip(contents.chunks(3));
    let mut text: String =
        rows.map(|(name, row)| format!("{name} row: {}. ", in_order(row))).collect();
    for mark in Mark::ALL {
        let with_life = |life| {
            board
                .squares(mark)
                .into_iter()
                .find(|&square| position.and_then(|p| p.life(square)) == Some(life))
        };
        let by_age = in_order((1..=3).filter_map(with_life));
        if !by_age.is_empty() {
            text += &format!("{mark}, oldest first: {by_age}. ");
        }
    }
    text
}
