//! What the mover is sure of with no search, by answering every move in the same column.
//!
//! That shares out the empty places by rows: the mover *claims* the even rows, which Allis calls
//! claimeven. Here O has just moved, and `x` and `o` show who will get each empty place:
//!
//! ```text
//! row 6 | o o o X o o o
//! row 5 | x x x O x x x    X needs a line of X, x and ?. The only such line
//! row 4 | o o o O o o o    is in row 2, and needs both of the ? places.
//! row 3 | x x x O x x x    O's share holds lines in row 4. So O wins.
//! row 2 | o ? X X ? O o
//! row 1 | x O X O X X x
//! ```
//!
//! Where the playable place of a column is on a claimed row, it cannot be had that way. Such
//! *loose* places, `?` above, are paired off, and the mover answers one with the other. So their
//! number must be even, which it always is for the side that did not start. The starter makes it so
//! by claiming the odd rows of one column instead. That takes a winning place on one of them, to
//! end the game before the column runs out.
//!
//! The mover cannot lose if the waiter's share holds no line that comes in time. If its own share
//! also holds a line, it wins. Only the first two loose places are taken as a pair: the waiter is
//! granted all the others, which can only understate the score.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::node::{Children, Node};
use crate::four::{
    rules::{
        Column, Position,
        bits::{self, ACROSS, BOARD, EVEN_ROWS, FALLING, ODD_ROWS, RISING, UP, line_starts, under},
    },
    score::{Score, win_on},
};

/// What comes of following up after each of the mover's moves.
pub struct FollowUp<S: Simd> {
    /// The first place of each line that the waiter might still make in time.
    pub their_lines: u64x4<S>,
    /// A score of 0 or more that one of the moves is sure to reach, if any leaves no such line.
    pub sure_score: Option<Score>,
}

impl<S: Simd> FollowUp<S> {
    #[cfg_attr(optimised, inline(always))]
    pub fn of(node: &Node, children: &Children<S>) -> Self {
        let playable = bits::playable(children.occupied);
        let (mut rows, mut lanes) = (u64x4::splat(playable.token(), EVEN_ROWS), children.lanes);
        if node.mover_started() {
            let odd_win = bits::first(children.winning & ODD_ROWS & !playable);
            rows ^= bits::whole_columns(odd_win);
            lanes ^= children.without(odd_win);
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
        let mut their_lines = u64x4::splat(playable.token(), 0);
        for denied in [bits::first(loose), bits::first(bits::but_first(loose))] {
            let theirs = theirs ^ denied;
            their_lines |= line_starts(theirs, UP)
                | (line_starts(theirs, FALLING) & under(falling))
                | (line_starts(theirs, ACROSS) & under(across))
                | (line_starts(theirs, RISING) & under(rising));
        }

        let held = lanes & children.without(their_lines);
        let won = held & !children.without(falling | across | rising);
        let wins = bits::ones(won).map(|lane| win_on(latest_win(claimed_wins[lane])));
        Self { their_lines, sure_score: (held != 0).then_some(wins.fold(0, Score::max)) }
    }
}

/// The score that a safe move is sure of by following up, if that shows any. It is for the tests.
pub fn score_by_following_up(position: Position, column: Column) -> Option<Score> {
    let node = Node::new(position).ok()?;
    let mut disc = node.safe & column.bits();
    dispatch!(Level::new(), simd => FollowUp::of(&node, &Children::take(simd, &node, &mut disc)).sure_score)
}

/// The ply by which the waiter has had to play under one of these places.
#[cfg_attr(optimised, inline(always))]
fn latest_win(claimed_wins: u64) -> u8 {
    // In each of their columns play stops two places short, until one column has to give way.
    let columns = bits::whole_columns(claimed_wins).count_ones() / 6;
    let reached = (under(claimed_wins).count_ones() - columns + 2).min(42);
    reached as u8
}
