//! The search itself, on one thread: does the score of a position reach a target?

use std::ops::ControlFlow::Break;

use fearless_simd::{Level, Simd, dispatch};

use super::{
    deadline,
    moves::Moves,
    node::Node,
    order::Weights,
    recent::Residue,
    table::Hash,
    tables::{Key, Tables},
    team::Team,
};
use crate::four::{
    book::Book,
    rules::bits,
    score::{Bounds, Score},
};

pub struct Search<'a> {
    pub tables: Tables<'a>,
    pub weights: &'a Weights,
    pub book: Option<&'a Book>,
    pub team: Option<&'a Team>,
    pub nodes: u64,
    pub node_limit: u64,
}

impl Search<'_> {
    /// Narrows the bounds until they decide whether the score reaches the target.
    /// `None` if the nodes run out or the team is dismissed, as it is when any member stops.
    pub fn test(&mut self, node: &Node, target: Score) -> Option<Bounds> {
        let bound = dispatch!(Level::new(), simd => self.bound(simd, node, target));
        self.team.inspect(|team| team.dismiss());
        Some(Bounds::shown_by(bound?, target))
    }

    /// A lower bound of the score if it reaches the target, and an upper bound if it does not.
    fn bound<S: Simd>(&mut self, simd: S, node: &Node, target: Score) -> Option<Score> {
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                self.nodes += 1;
                if deadline::is_near(node, target) {
                    return Some(deadline::bound(simd, node, target));
                } else if node.is_late() {
                    return self.expand::<S, Residue>(simd, node, target);
                } else if self.must_stop() {
                    return None;
                }
                if let Some(score) = self.book.and_then(|it| it.score(node.mover, node.occupied)) {
                    let Bounds { low, high } = node.bounds();
                    return Some(score.clamp(low, high));
                }
                // Main memory is slow, so it is asked before anything is worked out.
                for disc in bits::ones(node.safe).map(|bit| 1 << bit) {
                    self.tables.main.prefetch(Hash::of(node.mover | disc, node.occupied | disc));
                }
                self.expand::<S, Hash>(simd, node, target)
            },
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn must_stop(&self) -> bool {
        self.nodes > self.node_limit || self.team.is_some_and(Team::is_dismissed)
    }

    /// Looks at every child, and then searches those that are left open, the most promising first.
    #[cfg_attr(optimised, inline(always))]
    fn expand<S: Simd, K: Key>(&mut self, simd: S, node: &Node, target: Score) -> Option<Score> {
        let mut moves = Moves::<K>::new(node);
        if let Break(bound) = moves.survey(simd, node, target, &self.tables, self.weights) {
            return Some(bound);
        }
        let (mut best, mut open, mut put_off) = (moves.best_settled, moves.open, 0);
        while open != 0 {
            let index =
                moves.most_promising(simd, if open == put_off { open } else { open ^ put_off });
            let (key, bit) = (moves.keys[index], 1 << index);
            let notice = self.team.zip(key.shared());
            if let Some((team, hash)) = notice {
                // The first move usually decides, so all threads go there together.
                if open != moves.open && put_off & bit == 0 && team.is_searching(hash) {
                    put_off |= bit;
                    continue;
                }
                team.set_searching(hash, true);
            }
            let nodes_before = self.nodes;
            let bound = -self.bound(simd, &moves.child(node, index), 1 - target)?;
            key.keep(&mut self.tables, Bounds::shown_by(bound, target), self.nodes - nodes_before);
            if let Some((team, hash)) = notice {
                team.set_searching(hash, false);
            }
            if bound >= target {
                return Some(bound);
            }
            (best, open, put_off) = (best.max(bound), open ^ bit, put_off & !bit);
        }
        Some(best)
    }
}
