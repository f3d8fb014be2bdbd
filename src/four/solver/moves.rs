//! All that is learnt of a node's moves before any of them is searched.

use std::{
    hint::select_unpredictable,
    ops::ControlFlow::{self, Break, Continue},
};

use fearless_simd::{i16x8, prelude::*, u64x4};

use super::{
    follow_up::FollowUp,
    node::{Children, LANES, Node},
    order::{self, Weights},
    residue::Residues,
    tables::{Key, Tables},
};
use crate::four::score::{Bounds, Score};

/// The safe moves, by their number from the left.
pub struct Moves<K> {
    /// A bit for each move that needs a search.
    pub open: u8,
    /// The most that any other may score.
    pub best_settled: Score,
    pub keys: [K; 2 * LANES],
    /// How promising each is, with its number in the lowest three bits.
    ranks: [i16; 2 * LANES],
    /// The disc, the mover's winning places and the safe replies, for each four moves.
    children: [[[u64; LANES]; 3]; 2],
}

impl<K: Key> Moves<K> {
    #[cfg_attr(optimised, inline(always))]
    pub fn new(node: &Node) -> Self {
        Self {
            open: 0,
            best_settled: node.bounds().low,
            keys: Default::default(),
            ranks: [0, 1, 2, 3, 4, 5, 6, 7],
            children: Default::default(),
        }
    }

    /// Breaks with a bound of the node's score, if one decides the question with no search.
    #[cfg_attr(optimised, inline(always))]
    pub fn survey<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        target: Score,
        tables: &Tables,
        weights: &Weights,
    ) -> ControlFlow<Score> {
        let (mut unseen, mut first) = (node.safe, 0);
        while unseen != 0 {
            let children = Children::take(simd, node, &mut unseen);
            if children.has_trap() {
                return Break(node.bounds().high);
            }

            let residues = Residues::of(node, &children);
            let keys = &mut self.keys[first..][..LANES];
            for (lane, key) in keys.iter_mut().enumerate() {
                *key = K::of(node, &children, &residues, lane);
                key.prefetch(tables);
            }
            let follow_up = FollowUp::of(node, &children);
            let leaves_no_line = children.without(residues.waiter.live) != 0;
            let sure_score = follow_up.sure_score.or(leaves_no_line.then_some(0));
            if let Some(score) = sure_score.filter(|&score| score >= target) {
                return Break(score);
            }

            let has_held = self.look_up(first, children.lanes, target, tables)?;
            if unseen != 0 || self.open.count_ones() > 1 {
                let weights = &weights[order::situation(node, target)];
                let has_held = u64x4::from_slice(simd, &has_held);
                let promise =
                    order::promise(weights, node, &children, &residues, &follow_up, has_held);
                for (rank, promise) in self.ranks[first..][..LANES].iter_mut().zip(promise) {
                    *rank |= promise << 3;
                }
            }
            self.children[first / LANES] = [*children.disc, *children.winning, *children.replies];
            first = LANES;
        }
        Continue(())
    }

    /// Asks the table about some lanes. It tells with a 1 of which it has a lower bound.
    #[cfg_attr(optimised, inline(always))]
    fn look_up(
        &mut self,
        first: usize,
        lanes: u64,
        target: Score,
        tables: &Tables,
    ) -> ControlFlow<Score, [u64; LANES]> {
        let mut has_held = [0; LANES];
        for (lane, has_held) in has_held.iter_mut().enumerate().take(lanes.count_ones() as usize) {
            let Bounds { low, high } = self.keys[first + lane].get(tables);
            if low >= target {
                return Break(low);
            }
            let settled = select_unpredictable(high < target, high, -Bounds::BEYOND);
            self.best_settled = self.best_settled.max(settled);
            self.open |= u8::from(high >= target) << (first + lane);
            *has_held = u64::from(low > -Bounds::BEYOND);
        }
        Continue(has_held)
    }

    /// The number of the most promising move in a set that is not empty.
    #[cfg_attr(optimised, inline(always))]
    pub fn most_promising<S: Simd>(&self, simd: S, set: u8) -> usize {
        let bits = i16x8::from_fn(simd, |index| 1 << index);
        let is_out = (bits & i16::from(set)).simd_eq(0);
        let ranks =
            is_out.select(i16x8::splat(simd, i16::MIN), i16x8::from_slice(simd, &self.ranks));
        ranks.reduce_max() as usize % 8
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn child(&self, parent: &Node, index: usize) -> Node {
        let [disc, winning, replies] = &self.children[index / LANES];
        parent.after(disc[index % LANES], winning[index % LANES], replies[index % LANES])
    }
}
