//! What the mover is sure of with no search, by answering every move in the same column.
//!
//! That shares out the empty places by rows: the mover *claims* the even rows, which Allis calls
//! claimeven. Where the playable place of a column is on a claimed row, it cannot be had that way.
//! Such *loose* places are paired off, and the mover answers one with the other. So their number
//! must be even, which it always is for the side that did not start. The starter makes it so by
//! claiming the odd rows of one column instead. That takes a winning place on one of them, to end
//! the game before the column runs out.

use fearless_simd::{prelude::*, u64x8};

use super::node::{Children, Node};
use crate::four::{
    rules::bits::{
        self, ACROSS, BOARD, EVEN_ROWS, FALLING, ODD_ROWS, RISING, UP, line_starts, under,
    },
    score::{Score, win_on},
};

/// A score of 0 or more that one of the moves is sure to reach, if following up shows any.
#[cfg_attr(optimised, inline(always))]
pub fn sure_score<S: Simd>(node: &Node, children: &Children<S>) -> Option<Score> {
    let playable = bits::playable(children.occupied);
    let (mut rows, mut lanes) = (u64x8::splat(playable.token(), EVEN_ROWS), children.lanes);
    if node.mover_started() {
        let odd_win = bits::first(children.winning & ODD_ROWS & !playable);
        rows ^= bits::whole_columns(odd_win);
        lanes ^= children.without(odd_win);
        if lanes == 0 {
            return None;
        }
    }

    let empty = children.occupied ^ BOARD;
    let (loose, claimed) = (rows & playable, rows & empty & !playable);
    let claimed_wins = children.winning & claimed;
    let ours = children.mover | claimed;
    let (falling, across, rising) =
        (line_starts(ours, FALLING), line_starts(ours, ACROSS), line_starts(ours, RISING));

    // Their line comes too late if it needs a place over one of our winning places, or if one of
    // our lines runs beneath it all the way. Of the first loose pair they get only one.
    let theirs = (empty & !claimed & under(claimed_wins)) | node.waiter();
    let mut in_time = u64x8::splat(playable.token(), 0);
    for denied in [bits::first(loose), bits::first(bits::but_first(loose))] {
        let theirs = theirs ^ denied;
        in_time |= line_starts(theirs, UP)
            | (line_starts(theirs, FALLING) & under(falling))
            | (line_starts(theirs, ACROSS) & under(across))
            | (line_starts(theirs, RISING) & under(rising));
    }

    let held = lanes & children.without(in_time);
    if held == 0 {
        return None;
    }
    let won = held & !children.without(falling | across | rising);
    Some(bits::ones(won).map(|lane| win_on(latest_win(claimed_wins[lane]))).fold(0, Score::max))
}

/// The ply by which the waiter has had to play under one of these places.
#[cfg_attr(optimised, inline(always))]
fn latest_win(claimed_wins: u64) -> u8 {
    // In each of their columns play stops two places short, until one column has to give way.
    let columns = bits::whole_columns(claimed_wins).count_ones() / 6;
    let reached = (under(claimed_wins).count_ones() - columns + 2).min(42);
    reached as u8
}
