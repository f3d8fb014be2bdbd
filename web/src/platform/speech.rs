//! What a screen reader hears, beyond the statuses and comments that are on show.

use leptos::prelude::document;
use noughts::{Board, Mark, Position, Square, Turn, words::in_order};

/// Lines are added rather than replaced, so that saying a thing again is heard again.
pub fn say(text: &str) {
    const KEPT: u32 = 4;
    let Some(announcer) = document().get_element_by_id("announcer") else { return };
    if let Ok(line) = document().create_element("p") {
        line.set_text_content(Some(text));
        let _ = announcer.append_child(&line);
    }
    if let Some(oldest) =
        announcer.first_element_child().filter(|_| announcer.child_element_count() > KEPT)
    {
        oldest.remove();
    }
}

/// Drops what was said on the page before.
pub fn clear() {
    if let Some(announcer) = document().get_element_by_id("announcer") {
        announcer.set_text_content(None);
    }
}

/// A move, what it made vanish, and what goes next.
pub fn of_move(Turn { before, square, after, .. }: Turn) -> String {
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
pub fn of_board(board: Board, position: Option<Position>) -> String {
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
