//! The two tables of a search, and the kind of key that each takes. An entry holds a child's score
//! as its parent sees it.

use fearless_simd::Simd;

use super::{
    node::{Children, Node},
    recent::{Recent, Residue},
    residue::Residues,
    table::{Hash, TranspositionTable},
};
use crate::four::score::Bounds;

pub struct Tables<'a> {
    /// For early positions: large, and shared between threads.
    pub main: TranspositionTable<'a>,
    /// For late positions: this thread's own.
    pub recent: &'a mut Recent,
}

pub trait Key: Copy + Default {
    /// The key of the child in this lane.
    fn of<S: Simd>(
        node: &Node,
        children: &Children<S>,
        residues: &Residues<S>,
        lane: usize,
    ) -> Self;

    fn prefetch(self, tables: &Tables);

    fn get(self, tables: &Tables) -> Bounds;

    /// Keeps what took so many nodes to find.
    fn keep(self, tables: &mut Tables, bounds: Bounds, nodes: u64);

    /// What other threads know it by, if they do.
    fn shared(self) -> Option<Hash>;
}

impl Key for Hash {
    #[cfg_attr(optimised, inline(always))]
    fn of<S: Simd>(_: &Node, children: &Children<S>, _: &Residues<S>, lane: usize) -> Self {
        Self::of(children.mover[lane], children.occupied[lane])
    }

    #[cfg_attr(optimised, inline(always))]
    fn prefetch(self, tables: &Tables) {
        tables.main.prefetch(self);
    }

    #[cfg_attr(optimised, inline(always))]
    fn get(self, tables: &Tables) -> Bounds {
        tables.main.get(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn keep(self, tables: &mut Tables, bounds: Bounds, nodes: u64) {
        tables.main.keep(self, bounds, nodes);
    }

    #[cfg_attr(optimised, inline(always))]
    fn shared(self) -> Option<Hash> {
        Some(self)
    }
}

impl Key for Residue {
    #[cfg_attr(optimised, inline(always))]
    fn of<S: Simd>(node: &Node, _: &Children<S>, residues: &Residues<S>, lane: usize) -> Self {
        Self::new(residues.mover.key[lane], residues.waiter.key[lane], node.ply)
    }

    #[cfg_attr(optimised, inline(always))]
    fn prefetch(self, tables: &Tables) {
        tables.recent.prefetch(self);
    }

    #[cfg_attr(optimised, inline(always))]
    fn get(self, tables: &Tables) -> Bounds {
        tables.recent.get(self)
    }

    #[cfg_attr(optimised, inline(always))]
    fn keep(self, tables: &mut Tables, bounds: Bounds, _: u64) {
        tables.recent.keep(self, bounds);
    }

    #[cfg_attr(optimised, inline(always))]
    fn shared(self) -> Option<Hash> {
        None
    }
}
