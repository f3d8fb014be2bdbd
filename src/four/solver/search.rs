//! The search itself, on one thread: does the score of a position reach a target?

use fearless_simd::{Level, Simd, dispatch};

use super::{
    follow_up,
    node::{Children, Node},
    order,
    table::{Hash, TranspositionTable},
    team::Team,
};
use crate::four::{
    book::Book,
    rules::bits,
    score::{Bounds, Score, win_on},
};

/// From this ply on, searching a position again costs less than waiting for main memory.
const LATE: u8 = 25;

/// From this ply on, a position is too quickly solved to be worth telling other threads of.
const PRIVATE: u8 = 22;

pub struct Search<'a> {
    /// For early positions: large, and shared between threads.
    pub main: TranspositionTable<'a>,
    /// For late positions: this thread's own, and small enough to stay in its cache.
    pub recent: TranspositionTable<'a>,
    pub book: Option<&'a Book>,
    pub team: Option<&'a Team>,
    pub nodes: u64,
    pub node_limit: u64,
}

impl Search<'_> {
    /// Narrows the bounds until they decide whether the score reaches the target.
    /// `None` if the nodes run out or the team is dismissed.
    pub fn test(&mut self, node: &Node, target: Score) -> Option<Bounds> {
        let bound = dispatch!(Level::new(), simd => self.bound(simd, node, target))?;
        Some(Bounds::shown_by(bound, target))
    }

    /// A lower bound of the score if it reaches the target, and an upper bound if it does not.
    fn bound<S: Simd>(&mut self, simd: S, node: &Node, target: Score) -> Option<Score> {
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                self.nodes += 1;
                let children = Children::of(simd, node);
                match at_a_glance(node, &children, target) {
                    Some(bound) => Some(bound),
                    None if node.ply >= LATE => {
                        self.expand::<S, true>(simd, node, &children, target)
                    }
                    None if self.must_stop() => None,
                    None => {
                        match self.book.and_then(|book| book.score(node.mover, node.occupied)) {
                            Some(score) => Some(score.clamp(node.bounds().low, node.bounds().high)),
                            None => self.expand::<S, false>(simd, node, &children, target),
                        }
                    }
                }
            },
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn must_stop(&self) -> bool {
        self.nodes > self.node_limit || self.team.is_some_and(Team::is_dismissed)
    }

    /// Asks the table about every child, and then searches those that it leaves open.
    /// An entry holds a child's score as its parent sees it.
    #[cfg_attr(optimised, inline(always))]
    fn expand<S: Simd, const IS_LATE: bool>(
        &mut self,
        simd: S,
        node: &Node,
        children: &Children<S>,
        target: Score,
    ) -> Option<Score> {
        let table = if IS_LATE { self.recent } else { self.main };
        let keys = children.keys();
        let mut hashes = [Hash::default(); 8];
        for lane in lanes(children.lanes) {
            hashes[lane] = Hash::of(keys[lane]);
            table.prefetch(hashes[lane]);
        }
        // Ranking first gives main memory time to answer. The late table is in the cache, so there
        // it can wait to see which moves need it.
        let mut ranks = if IS_LATE { [SETTLED; 8] } else { rank(node, children, children.lanes) };
        let (mut best, mut open) = (node.bounds().low, children.lanes);
        for lane in lanes(children.lanes) {
            let known = table.get(hashes[lane]);
            if known.low >= target {
                return Some(known.low);
            } else if known.high < target {
                (best, ranks[lane], open) = (best.max(known.high), SETTLED, open ^ 1 << lane);
            }
        }
        if IS_LATE {
            ranks = rank(node, children, open);
        }

        let team = self.team.filter(|_| !IS_LATE && node.ply < PRIVATE);
        let mut is_first = true;
        loop {
            let rank = ranks.into_iter().fold(SETTLED, i32::max);
            if rank == SETTLED {
                return Some(best);
            }
            let lane = rank as usize % 8;
            let hash = hashes[lane];
            if let Some(team) = team {
                // The first move usually decides, so all threads go there together.
                if !is_first && rank > -PUT_OFF / 2 && team.is_searching(hash) {
                    ranks[lane] -= PUT_OFF;
                    continue;
                }
                team.set_searching(hash, true);
            }
            let nodes_before = self.nodes;
            let bound = -self.bound(simd, &children.node(node, lane), 1 - target)?;
            let bounds = Bounds::shown_by(bound, target);
            if IS_LATE {
                table.keep_recent(hash, bounds);
            } else {
                table.keep_costly(hash, bounds, self.nodes - nodes_before);
            }
            if let Some(team) = team {
                team.set_searching(hash, false);
            }
            if bound >= target {
                return Some(bound);
            }
            (best, ranks[lane], is_first) = (best.max(bound), SETTLED, false);
        }
    }
}

/// The rank of a move that needs no more search.
const SETTLED: i32 = i32::MIN;

/// What a move's rank loses when another thread is searching it.
const PUT_OFF: i32 = 1 << 24;

/// A rank holds its lane in its lowest bits, so the greatest names the move to try.
#[cfg_attr(optimised, inline(always))]
fn rank<S: Simd>(node: &Node, children: &Children<S>, open: u64) -> [i32; 8] {
    let (mut ranks, has_choice) = ([SETTLED; 8], open.count_ones() > 1);
    for lane in lanes(open) {
        let (disc, winning) = (children.disc[lane], children.winning[lane]);
        let promise = if has_choice { order::promise(node, disc, winning) } else { 0 };
        ranks[lane] = promise << 3 | lane as i32;
    }
    ranks
}

#[cfg_attr(optimised, inline(always))]
fn lanes(set: u64) -> impl Iterator<Item = usize> {
    bits::ones(set).map(|lane| lane % 8)
}

/// A bound that decides the question with no further search, if there is one.
#[cfg_attr(optimised, inline(always))]
fn at_a_glance<S: Simd>(node: &Node, children: &Children<S>, target: Score) -> Option<Score> {
    let Bounds { low, high } = node.bounds();
    if target <= low || node.ply >= 40 {
        return Some(low);
    }
    if children.without(children.replies) != 0 {
        return Some(high);
    }
    let high = win_on(node.ply + 5);
    if target > high {
        return Some(high);
    }
    follow_up::sure_score(node, children).filter(|&score| score >= target)
}
