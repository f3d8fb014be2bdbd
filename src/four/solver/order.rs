//! Which move to try first. This changes how long a search takes, never what it finds.

use super::{
    lines::{self, through},
    node::Node,
};
use crate::four::rules::bits::{self, EVEN_ROWS, ODD_ROWS};

/// How promising it is to drop this disc, which leaves the mover these winning places.
#[cfg_attr(optimised, inline(always))]
pub fn promise(node: &Node, disc: u64, winning: u64) -> i32 {
    if node.mover_started() {
        weigh::<true>(node, disc, winning)
    } else {
        weigh::<false>(node, disc, winning)
    }
}

/// The weights, the starter's and then the other side's, were tuned by random perturbation for
/// the fewest nodes in solving random openings.
#[cfg_attr(optimised, inline(always))]
fn weigh<const STARTED: bool>(node: &Node, disc: u64, winning: u64) -> i32 {
    let weight = |starter, other| if STARTED { starter } else { other };
    let count = |set: u64| set.count_ones() as i32;
    let any = |set: u64| i32::from(set != 0);

    // When the board fills up, the starter tends to get the odd rows.
    let (our_rows, their_rows) =
        if STARTED { (ODD_ROWS, EVEN_ROWS) } else { (EVEN_ROWS, ODD_ROWS) };
    let (odd_lines, even_lines) = const { (lines::within(ODD_ROWS), lines::within(EVEN_ROWS)) };
    let (ours, theirs) = (node.mover_lines, node.waiter_lines);
    let (our_pairs, their_pairs) = (ours.halfway & !theirs.begun, theirs.halfway & !ours.begun);
    let (built, spoilt) = (through(disc) & !theirs.begun, through(disc) & !ours.begun);
    let opened = through(disc << 1);

    let playable = bits::playable(node.occupied | disc);
    let threat = winning & playable;
    let lasting = winning & !playable & bits::under(node.dangers & their_rows) << 1;
    let (column, height) = (disc.trailing_zeros() as i32 / 8, disc.trailing_zeros() as i32 % 8);

    count(built & !ours.begun) * weight(6, 5)
        + count(built & ours.begun & !ours.halfway) * weight(18, 15)
        + count(built & ours.halfway) * weight(-7, 3)
        + count(spoilt & theirs.begun & !theirs.halfway) * weight(11, 13)
        + count(spoilt & theirs.halfway) * weight(20, 22)
        + count(built & if STARTED { odd_lines } else { even_lines }) * weight(-5, 9)
        + count(spoilt & if STARTED { even_lines } else { odd_lines }) * weight(-3, 5)
        + count(opened & their_pairs) * weight(5, 5)
        + count(opened & our_pairs) * weight(-12, -11)
        + count(lasting) * weight(44, 43)
        + any(lasting & our_rows) * weight(32, 18)
        + any(threat) * weight(136, 119)
        + count(through(threat) & their_pairs & !spoilt) * weight(-27, -13)
        + any(threat & disc << 1) * weight(-6, -18)
        + count(playable & winning >> 1) * weight(73, 59)
        + any(disc & EVEN_ROWS) * weight(4, 16)
        + (column - 3).abs() * weight(-12, -7)
        + any(winning & winning >> 1) * weight(22, 3)
        + height * weight(6, 1)
}
