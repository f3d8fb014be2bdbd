//! Runs searches: narrows a score step by step, grows the table, and brings in other threads.

use std::{
    panic::resume_unwind,
    sync::{Mutex, PoisonError},
    thread,
};

use super::{
    memory::Memory,
    node::Node,
    search::Search,
    table::{Bucket, FEWEST_BUCKETS, TranspositionTable},
    team::Team,
};
use crate::four::{
    book::Book,
    rules::Position,
    score::{Bounds, Score},
};

/// The size of each thread's table of late positions: 256 KB.
const RECENT_BUCKETS: usize = 2 * FEWEST_BUCKETS;

/// A search gets this many nodes alone before it is thought worth starting threads.
const NODES_ALONE: u64 = 4_000;

/// The scores to tell apart when the exact one is wanted.
pub const EXACT: Bounds = Bounds { low: -Bounds::BEYOND, high: Bounds::BEYOND };

pub struct Engine {
    memory: Memory,
    /// One for each thread.
    recent: Vec<Vec<Bucket>>,
    /// Since the tables were last empty.
    pub nodes: u64,
}

impl Engine {
    /// Its tables take no more than `bytes` together, if that leaves each its least size.
    pub fn new(bytes: usize, threads: usize) -> Self {
        let recent = |_| (0..RECENT_BUCKETS).map(|_| Bucket::default()).collect();
        let bytes = bytes.saturating_sub(threads * RECENT_BUCKETS * size_of::<Bucket>());
        Self { memory: Memory::new(bytes), recent: (0..threads).map(recent).collect(), nodes: 0 }
    }

    pub fn clear(&mut self) {
        self.memory.clear();
        self.recent.iter().for_each(|buckets| TranspositionTable(buckets).clear());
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
        let node_limit = self.nodes.saturating_add(budget);
        narrow(position, range, |node, target| self.test(node, target, book, node_limit))
    }

    /// The exact score of each position. Each thread takes whole positions, which wastes less
    /// than sharing one. The table does not grow meanwhile, so it starts at its largest.
    pub fn scores(&mut self, positions: &[Position], book: Option<&Book>) -> Vec<Option<Score>> {
        self.memory.grow_for(u64::MAX);
        let mut scores = vec![None; positions.len()];
        let queue = Mutex::new(positions.iter().zip(&mut scores));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        self.on_threads(self.recent.len(), book, None, u64::MAX, |search| {
            while let Some((&position, score)) = next() {
                *score = narrow(position, EXACT, |node, target| search.test(node, target));
            }
            None
        });
        scores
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
                self.on_threads(1, book, None, nodes, |search| search.test(node, target))
            } else {
                let (team, nodes) = (Team::new(), (pause - self.nodes) / threads as u64);
                self.on_threads(threads, book, Some(&team), nodes, |search| {
                    let answer = search.test(node, target);
                    team.dismiss();
                    answer
                })
            };
            if answer.is_some() {
                return answer;
            }
        }
        None
    }

    /// Does the work on this thread and on others, with so many nodes each. Gives any answer.
    fn on_threads(
        &mut self,
        threads: usize,
        book: Option<&Book>,
        team: Option<&Team>,
        node_limit: u64,
        work: impl Fn(&mut Search) -> Option<Bounds> + Sync,
    ) -> Option<Bounds> {
        let main = self.memory.table();
        let run = |recent| {
            let mut search = Search { main, recent, book, team, nodes: 0, node_limit };
            (work(&mut search), search.nodes)
        };
        let (answer, nodes) = match &self.recent[..threads] {
            [own] => run(TranspositionTable(own)),
            all => thread::scope(|scope| {
                // Where a thread cannot be started, the others do its share.
                let start =
                    |recent| thread::Builder::new().spawn_scoped(scope, move || run(recent));
                let others: Vec<_> =
                    all[1..].iter().flat_map(|own| start(TranspositionTable(own))).collect();
                let own = run(TranspositionTable(&all[0]));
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

/// Halves what the score may be, until its place in `range` is known.
fn narrow(
    position: Position,
    range: Bounds,
    mut test: impl FnMut(&Node, Score) -> Option<Bounds>,
) -> Option<Score> {
    let clamp = |score: Score| score.clamp(range.low, range.high);
    let node = match Node::new(position) {
        Ok(node) => node,
        Err(plain) => return Some(clamp(plain.low)),
    };
    let mut known = node.bounds();
    loop {
        let (low, high) = (clamp(known.low), clamp(known.high));
        if low >= high {
            return Some(low);
        }
        // Far from 0 the game is short and a test is cheap, so lean that way.
        let middle = low + (high - low) / 2;
        let middle = if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) };
        known = known.and(test(&node, middle + 1)?);
    }
}
