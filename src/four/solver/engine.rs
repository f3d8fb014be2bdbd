//! Runs searches: narrows a score step by step, grows the table, and brings in other threads.

use std::{iter, panic::resume_unwind, thread};

use super::{
    memory::Memory, node::Node, order::Weights, recent::Recent, search::Search, table::Hash,
    tables::Tables, team::Team,
};
use crate::four::{
    book::Book,
    rules::Position,
    score::{Bounds, Score, win_on},
};

/// A search gets this many nodes alone before it is thought worth starting threads.
const NODES_ALONE: u64 = 4_000;

/// One search gains little from more threads than this.
const LARGEST_TEAM: usize = 8;

/// A win or a loss within so many plies is quick to find, and quick to rule out.
const NEAR: u8 = 16;

pub struct Engine {
    memory: Memory,
    /// One for each thread of a team.
    recent: Vec<Recent>,
    pub weights: Weights,
    /// Since the tables were last empty.
    pub nodes: u64,
}

impl Engine {
    /// It leaves room within `bytes` for the tables of a colleague on each thread, up to half.
    pub fn new(bytes: usize, threads: usize, weights: Weights) -> Self {
        let recent = for_a_team(threads);
        let set_aside = ((recent.len() + threads) * Recent::BYTES).min(bytes / 2);
        Self { memory: Memory::new(bytes - set_aside), recent, weights, nodes: 0 }
    }

    /// An engine with the same main table.
    pub fn colleague(&mut self, threads: usize) -> Self {
        let memory = self.memory.share(self.nodes == 0);
        Self { memory, recent: for_a_team(threads), nodes: 0, ..*self }
    }

    pub fn clear(&mut self) {
        self.memory.clear();
        self.recent.iter_mut().for_each(Recent::clear);
        self.nodes = 0;
    }

    /// The score, clamped to `range`, unless that takes more than about `budget` nodes.
    pub fn score(
        &mut self,
        position: Position,
        range: Bounds,
        book: Option<&Book>,
        budget: u64,
    ) -> Option<Score> {
        let clamp = |score: Score| score.clamp(range.low, range.high);
        let node = match Node::new(position) {
            Ok(node) => node,
            Err(plain) => return Some(clamp(plain.low)),
        };
        let (hash, start) = (Hash::of(node.waiter(), node.occupied), self.nodes);
        let mut known = node.bounds().and(self.memory.table().get(hash).flipped());
        known = known.and(book.map_or(Bounds::ANY, |book| book.bounds(position)));
        loop {
            let (low, high) = (clamp(known.low), clamp(known.high));
            if low >= high {
                return Some(low);
            }
            let target = next_target(Bounds { low, high }, node.ply);
            known = known.and(self.test(&node, target, book, start.saturating_add(budget))?);
            if !node.is_late() {
                // The search of the position before this one then starts from what is known here.
                self.memory.table().keep(hash, known.flipped(), self.nodes - start);
            }
        }
    }

    /// A search that is cut short to grow the table, or to start threads, loses little: what it
    /// had finished is in the table.
    fn test(
        &mut self,
        node: &Node,
        target: Score,
        book: Option<&Book>,
        node_limit: u64,
    ) -> Option<Bounds> {
        let threads = self.recent.len();
        let alone_until = if threads > 1 { self.nodes + NODES_ALONE } else { u64::MAX };
        while self.nodes < node_limit {
            let pause = self.memory.grow_for(self.nodes).min(node_limit);
            let answer = if self.nodes < alone_until {
                let nodes = pause.min(alone_until) - self.nodes;
                self.on_threads(book, None, nodes, node, target)
            } else {
                let nodes = (pause - self.nodes) / threads as u64;
                self.on_threads(book, Some(&Team::new()), nodes, node, target)
            };
            if answer.is_some() {
                return answer;
            }
        }
        None
    }

    /// Tests the node on this thread, and as a team on the others too, with so many nodes each.
    /// Gives any answer.
    fn on_threads(
        &mut self,
        book: Option<&Book>,
        team: Option<&Team>,
        node_limit: u64,
        node: &Node,
        target: Score,
    ) -> Option<Bounds> {
        let (main, weights) = (self.memory.table(), &self.weights);
        let run = |recent| {
            let tables = Tables { main, recent };
            let mut search = Search { tables, weights, book, team, nodes: 0, node_limit };
            (search.test(node, target), search.nodes)
        };
        let (own, others) = self.recent.split_first_mut()?;
        let (answer, nodes) = match team {
            None => run(own),
            Some(_) => thread::scope(|scope| {
                // Where a thread cannot be started, the others do its share.
                let start =
                    |recent| thread::Builder::new().spawn_scoped(scope, move || run(recent));
                let others: Vec<_> = others.iter_mut().flat_map(start).collect();
                let own = run(own);
                let results = others
                    .into_iter()
                    .map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
                results.fold(own, |(answer, nodes), other| (answer.or(other.0), nodes + other.1))
            }),
        };
        self.nodes += nodes;
        answer
    }
}

fn for_a_team(threads: usize) -> Vec<Recent> {
    iter::repeat_with(Recent::new).take(threads.clamp(1, LARGEST_TEAM)).collect()
}

/// What to ask next of a score with these bounds.
///
/// A test costs most near the true score, and leaves in the table much that its neighbour needs.
/// So once a quick end is ruled out, the tests walk outwards from a draw, one step at a time.
fn next_target(Bounds { low, high }: Bounds, ply: u8) -> Score {
    let quick = win_on(ply + NEAR).max(1);
    if low >= quick || high <= -quick {
        low + (high - low + 1) / 2
    } else if high >= quick && low <= 0 {
        quick
    } else if low <= -quick && high >= 0 {
        1 - quick
    } else {
        1.clamp(low + 1, high)
    }
}
