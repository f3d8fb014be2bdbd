//! A Classic move only ever adds a mark. So when the fullest boards are solved first, each finds
//! the answers to all its moves waiting, and no search is needed.

use super::score::{DRAWN, LOST, Score, one_ply_earlier};
use crate::three::{Board, Squares};

pub(super) fn solve() -> Vec<Score> {
    let key = |mover, waiter| Board::new(mover, waiter).index();
    let mut scores = vec![DRAWN; Board::COUNT];
    for taken in Squares::ALL.subsets() {
        for mover in taken.subsets().filter(|mover| mover.len() == taken.len() / 2) {
            let waiter = taken - mover;
            let replies = (!taken).into_iter().map(|square| scores[key(waiter, mover | square)]);
            let best = replies.min().map_or(DRAWN, one_ply_earlier);
            scores[key(mover, waiter)] = if waiter.has_line() { LOST } else { best };
        }
    }
    scores
}
