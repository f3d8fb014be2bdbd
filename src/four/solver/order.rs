//! Which move to try first. This changes how long a search takes, never what it finds.

use fearless_simd::{i16x16, prelude::*, u64x4};

use super::{
    follow_up::FollowUp,
    lines,
    node::{Children, LANES, Node},
    residue::Residues,
};
use crate::four::{
    rules::bits::{self, EVEN_ROWS, ODD_ROWS},
    score::Score,
};

pub const TERMS: usize = 24;

/// What each term counts for, in each of the situations that `situation` tells apart.
pub type Weights = [[i16; TERMS]; 8];

/// In each column, as many places as it is columns away from the centre.
const OFF_CENTRE: u64 = 0x07_03_01_00_01_03_07;

/// Bit 0 is for the side that did not start, bit 1 for a late ply, and bit 2 for a side that must win.
#[cfg_attr(optimised, inline(always))]
pub fn situation(node: &Node, target: Score) -> usize {
    usize::from(!node.mover_started())
        | usize::from(node.is_late()) << 1
        | usize::from(target > 0) << 2
}

/// How promising each move is. `has_held` is 1 for those of which the table has a lower bound.
#[cfg_attr(optimised, inline(always))]
pub fn promise<S: Simd>(
    weights: &[i16; TERMS],
    node: &Node,
    children: &Children<S>,
    residues: &Residues<S>,
    follow_up: &FollowUp<S>,
    has_held: u64x4<S>,
) -> [i16; LANES] {
    let Children { disc, winning, .. } = *children;
    let simd = disc.token();

    // When the board fills up, the starter tends to get the odd rows.
    let odd = const { (ODD_ROWS, lines::within(ODD_ROWS)) };
    let even = const { (EVEN_ROWS, lines::within(EVEN_ROWS)) };
    let ((our_rows, our_row_lines), (their_rows, their_row_lines)) =
        if node.mover_started() { (odd, even) } else { (even, odd) };
    let (ours, theirs) = (node.mover_lines, node.waiter_lines);
    let (our_pairs, their_pairs) = (ours.halfway & !theirs.begun, theirs.halfway & !ours.begun);
    let (built, spoilt) = (through(disc) & !theirs.begun, through(disc) & !ours.begun);
    let opened = through(disc << 1);

    let playable = bits::playable(children.occupied);
    let threat = winning & playable;
    let lasting = winning & !playable & bits::under(node.dangers & their_rows) << 1;

    let terms: [_; TERMS] = [
        count(built & !ours.begun),
        count(built & (ours.begun & !ours.halfway)),
        count(built & ours.halfway),
        count(spoilt & (theirs.begun & !theirs.halfway)),
        count(spoilt & theirs.halfway),
        count(built & our_row_lines),
        count(spoilt & their_row_lines),
        count(opened & their_pairs),
        count(opened & our_pairs),
        count(lasting),
        any(lasting & our_rows),
        any(threat),
        count(through(threat) & their_pairs & !spoilt),
        any(threat & disc << 1),
        any(playable & winning >> 1),
        any(disc & EVEN_ROWS),
        count(bits::whole_columns(disc) & OFF_CENTRE),
        any(winning & winning >> 1),
        count(bits::whole_columns(disc) & node.occupied),
        has_held,
        any(disc & node.last << 1),
        count(follow_up.their_lines),
        count(residues.mover.live) + count(residues.waiter.live),
        count(children.replies),
    ];
    // A term is small, so it is all in the lowest 16 bits of its lane.
    let mut sum = i16x16::splat(simd, 0);
    for (term, &weight) in terms.into_iter().zip(weights) {
        sum += term.bitcast::<i16x16<S>>() * weight;
    }
    let sum: u64x4<S> = sum.bitcast();
    std::array::from_fn(|lane| sum[lane] as i16)
}

#[cfg_attr(optimised, inline(always))]
fn count<S: Simd>(set: u64x4<S>) -> u64x4<S> {
    set.count_ones()
}

#[cfg_attr(optimised, inline(always))]
fn any<S: Simd>(set: u64x4<S>) -> u64x4<S> {
    // The sum carries into the top bit, which is above every place.
    (set + (u64::MAX >> 1)) >> 63
}

#[cfg_attr(optimised, inline(always))]
fn through<S: Simd>(places: u64x4<S>) -> u64x4<S> {
    u64x4::from_fn(places.token(), |lane| lines::through(places[lane]))
}
