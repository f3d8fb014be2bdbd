//! What is left of a game: the discs and the empty places that can still matter.
//!
//! Late in a game most discs can join no line, so very different boards play alike. With one key
//! for all of them, only one needs a search. Three things are left out:
//!
//! - the places over one that wins for both sides, as the game ends there;
//! - a side's lines through a winning place of its own, as it wins there anyway;
//! - the heights of the columns that no line needs, where a move only passes the turn.

use fearless_simd::{prelude::*, u64x4};

use super::node::{Children, Node};
use crate::four::rules::bits::{self, BOARD, BOTTOM};

/// One side's part of the residue of each child.
pub struct Side<S: Simd> {
    /// The empty places that it could still use in a line.
    pub live: u64x4<S>,
    /// In each column: its discs that could, a marker at the column's height, and its winning places,
    /// each one row up. No disc is both sides', so the marker is the lowest bit that both keys have. So
    /// two positions of one ply with the same two keys have the same lines left to make, and
    /// the same score.
    pub key: u64x4<S>,
}

/// "Mover" and "waiter" are still the parent's.
pub struct Residues<S: Simd> {
    pub mover: Side<S>,
    pub waiter: Side<S>,
}

impl<S: Simd> Residues<S> {
    #[cfg_attr(optimised, inline(always))]
    pub fn of(node: &Node, children: &Children<S>) -> Self {
        let in_reach = bits::under(children.winning & node.dangers) << 1 | BOTTOM;
        let empty = (children.occupied ^ BOARD) & in_reach;
        let waiter = u64x4::splat(empty.token(), node.waiter());
        let mut mover = Side::of(children.mover, children.winning & empty, empty);
        let mut waiter = Side::of(waiter, empty & node.dangers, empty);

        // A column that no line needs counts as full. The ply tells how many passes those hold.
        let unneeded = bits::whole_columns(mover.live | waiter.live) ^ BOARD;
        let markers = (children.occupied | unneeded) + BOTTOM;
        mover.key |= markers;
        waiter.key |= markers;
        Self { mover, waiter }
    }
}

impl<S: Simd> Side<S> {
    #[cfg_attr(optimised, inline(always))]
    fn of(discs: u64x4<S>, winning: u64x4<S>, empty: u64x4<S>) -> Self {
        let lines = bits::on_lines(discs | (empty ^ winning));
        Self { live: (lines & empty) | winning, key: (lines & discs) | winning << 1 }
    }
}
