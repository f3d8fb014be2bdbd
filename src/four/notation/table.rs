//! The board in a row of a table.

use super::{
    cells::Cell,
    found::{Found, Problem},
    grid::Strip,
    layout::{Layout, Order, is_uci},
};
use crate::reading::Alphabet;

/// The row's board, if it has one or should have. `has_moves` is whether the header names moves.
pub(super) fn board_in(
    cells: &[&str],
    layout: &Layout,
    has_moves: bool,
    alphabet: &Alphabet,
) -> Option<Found> {
    let (columns, is_owed) = match layout {
        Layout::Places(columns, order) => {
            let written = columns.iter().filter_map(|&at| cells.get(at));
            let places: Vec<_> = written.map(|text| Cell::new(text, alphabet)).collect();
            let order =
                if matches!(order, Order::Rows) && is_uci(cells) { &Order::Uci } else { order };
            let are_moves = places.iter().any(|cell| cell.is_number() && !cell.is_known());
            return (!(are_moves && has_moves)).then(|| order.board(&places, alphabet));
        }
        Layout::Named(columns) => (columns, !has_moves),
        Layout::Any(columns) => (columns, false),
    };
    let written = columns.iter().filter_map(|&at| cells.get(at));
    let strips: Vec<Strip> = written.map(|text| Strip::cut(text, alphabet)).collect();
    let is_meant = |strip: &&Strip| strip.is_whole() || strips.len() == 1 && strip.is_board_like();
    match strips.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [] => is_owed.then_some(Err(Problem::NoBoard)),
        [only] => Some(only.board(alphabet)),
        _ => Some(Err(Problem::SeveralBoards)),
    }
}
