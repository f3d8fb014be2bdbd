//! The last plies before a deadline. A target asks whether one side wins by a certain ply, and close
//! to that ply it is quicker to try each move in turn than to make keys and weigh the moves.

use fearless_simd::Simd;

use super::node::{Children, Node};
use crate::four::{
    rules::bits,
    score::{Bounds, Score, win_on},
};

/// Whether the mover has at most three discs left to win with, or the waiter two.
///
/// That takes in every node whose own bounds decide the target, so the full search never meets one.
#[cfg_attr(optimised, inline(always))]
pub fn is_near(node: &Node, target: Score) -> bool {
    target > win_on(node.ply + 7) || target <= -win_on(node.ply + 6)
}

/// A lower bound of the score if it reaches the target, and an upper bound if it does not.
pub fn bound<S: Simd>(simd: S, node: &Node, target: Score) -> Score {
    simd.vectorize(
        #[cfg_attr(optimised, inline(always))]
        || {
            let Bounds { low, high } = node.bounds();
            // From ply 40 neither side has a second disc to win with, and `low` is a draw.
            if target <= low || node.ply >= 40 {
                return low;
            }
            let (mut unseen, mut best, next_soonest) = (node.safe, low, win_on(node.ply + 5));
            while unseen != 0 {
                let children = Children::take(simd, node, &mut unseen);
                if children.has_trap() {
                    return high;
                } else if target > next_soonest {
                    best = next_soonest;
                    continue;
                }
                for lane in bits::ones(children.lanes) {
                    let Children { disc, winning, replies, .. } = children;
                    let child = node.after(disc[lane], winning[lane], replies[lane]);
                    best = best.max(-bound(simd, &child, 1 - target));
                    if best >= target {
                        return best;
                    }
                }
            }
            best
        },
    )
}
