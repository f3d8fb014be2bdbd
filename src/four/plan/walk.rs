//! The proof of a plan: its keeper obeys it while the other side tries every column.
//!
//! A move that lets the keeper win at once needs no trying, as a plan's first rule is to win. So
//! each branch ends where the other side has no safe move left, or where the board is full.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rules::{Goal, Plan, PlanBits, Rule};
use crate::four::rules::{Column, Place, Places, Position, bits};

/// The positions that one proof, or one search for a plan, may visit.
pub(super) const MOST_STEPS: u64 = 30_000;

/// A plan that has been walked against every reply, and what that showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The plan that passed.
    pub plan: Plan,
    /// Whether the keeper may have to block, where its answer would have been another place.
    pub needs_blocks: bool,
    /// Whether the keeper may be left with no answer.
    pub needs_spares: bool,
    /// Both sides' moves in a game that holds out against the plan as long as can be. It stops
    /// where every move loses at once, or where the board is full.
    pub longest: Vec<Column>,
    /// A winning place of the keeper's that is in the trap of every game which holds out that long.
    pub star: Option<Place>,
}

/// The other side's moves in a game that beats a plan, as bits, each with the places that the
/// keeper could have answered it in.
pub(super) type Refutation = Vec<(u64, u64)>;

pub(super) enum Failure {
    Refuted,
    OutOfSteps,
}

/// A position with the other side to move.
#[derive(Clone, Copy)]
struct Node {
    theirs: u64,
    occupied: u64,
    our_wins: u64,
    their_wins: u64,
}

impl Node {
    fn new(Position { mover, occupied, .. }: Position) -> Self {
        let [their_wins, our_wins] =
            [mover, mover ^ occupied].map(|it| bits::winning(it, occupied));
        Self { theirs: mover, occupied, our_wins, their_wins }
    }

    fn playable(self) -> u64 {
        bits::playable(self.occupied)
    }

    fn breaks(self, goal: Goal) -> bool {
        self.their_wins & self.playable() != 0 || goal == Goal::Win && self.playable() == 0
    }

    fn safe_drops(self) -> u64 {
        let threats = self.our_wins & self.playable();
        let drops = [self.playable(), threats].get(threats.count_ones() as usize).copied();
        drops.unwrap_or(0) & !(self.our_wins >> 1)
    }

    /// The keeper's winning places that leave the other side no safe move.
    fn stars(self) -> u64 {
        let (playable, threats) = (self.playable(), self.our_wins & self.playable());
        self.our_wins & if threats == 0 { playable << 1 } else { threats | threats << 1 }
    }

    /// After a safe drop and the keeper's reply. It also gives that reply, with its rule.
    #[inline(always)]
    fn after(self, drop: u64, plan: PlanBits) -> (Self, u64, Rule) {
        let (theirs, occupied) = (self.theirs | drop, self.occupied | drop);
        let their_wins = bits::winning(theirs, occupied);
        let (reply, rule) = plan.choose(drop, occupied, self.our_wins & !drop, their_wins);
        let occupied = occupied | reply;
        let our_wins = bits::winning(theirs ^ occupied, occupied);
        (Self { theirs, occupied, our_wins, their_wins: their_wins & !reply }, reply, rule)
    }

    /// Where the keeper could answer a drop. It has no choice when it must block.
    fn choices(self, drop: u64, rule: Rule) -> u64 {
        if rule == Rule::Block { 0 } else { bits::playable(self.occupied | drop) }
    }

    /// The sum sets the bit above each column's top disc, so no two positions share it.
    fn key(self) -> u64 {
        self.occupied + bits::BOTTOM + self.theirs
    }
}

/// How the longest defences from a position end.
#[derive(Clone, Copy)]
pub(super) struct End {
    discs: u32,
    /// The winning places that are in the trap of every one of them.
    stars: u64,
    /// The first move of one of them, unless it has ended.
    drop: u64,
}

/// Walks a plan from a position in which its keeper has just moved. `None` if it fails, or if the
/// walk is longer than any that [`find`](super::find) makes.
pub fn prove(plan: &Plan, start: Position) -> Option<Proof> {
    let (mut walker, ties) = (Walker::new(start)?, plan.tie_sets());
    let end = walker.walk(plan.in_bits(&ties)).ok()?;
    Some(walker.proof(plan.clone(), end))
}

/// Tries plans for one position, and learns which defences to try first.
pub(super) struct Walker {
    start: Node,
    /// How many more positions it may visit.
    pub steps: u64,
    /// The game that beat the last plan to fail.
    pub refutation: Refutation,
    /// For each place, how often a drop there beat a plan after other drops had not.
    danger: [i32; 64],
    // The rest is about the plan being walked.
    passed: FxHashMap<u64, End>,
    needs_blocks: bool,
    needs_spares: bool,
}

impl Walker {
    /// A game that has been won needs no plan.
    pub fn new(start: Position) -> Option<Self> {
        start.outcome().and_then(|outcome| outcome.winner()).is_none().then(|| Self {
            start: Node::new(start),
            steps: MOST_STEPS,
            refutation: Vec::new(),
            danger: [0; 64],
            passed: FxHashMap::default(),
            needs_blocks: false,
            needs_spares: false,
        })
    }

    /// Whether one defence beats the plan, which keeps to the columns of an earlier refutation
    /// where it safely can. Most plans fall to what beat a plan like them, and this is far quicker
    /// than a walk.
    pub fn replay(&mut self, plan: PlanBits, earlier: &Refutation) -> bool {
        let mut node = self.start;
        self.refutation.clear();
        while !node.breaks(plan.goal) {
            let safe @ 1.. = node.safe_drops() else { return false };
            let column =
                earlier.get(self.refutation.len()).map_or(0, |it| bits::whole_columns(it.0));
            let drop = bits::first(if safe & column == 0 { safe } else { safe & column });
            let (next, _, rule) = node.after(drop, plan);
            self.refutation.push((drop, node.choices(drop, rule)));
            node = next;
        }
        true
    }

    pub fn walk(&mut self, plan: PlanBits) -> Result<End, Failure> {
        self.passed.clear();
        self.refutation.clear();
        (self.needs_blocks, self.needs_spares) = (false, false);
        self.visit(self.start, plan).inspect_err(|_| self.refutation.reverse())
    }

    /// For the plan whose walk has just come to this end.
    pub fn proof(self, plan: Plan, end: End) -> Proof {
        let (mut node, mut longest, ties) = (self.start, Vec::new(), plan.tie_sets());
        while let Some(&End { drop, .. }) = self.passed.get(&node.key()) {
            let (next, reply, _) = node.after(drop, plan.in_bits(&ties));
            longest.extend([drop, reply].into_iter().flat_map(|it| Places(it).columns()));
            node = next;
        }
        let Self { needs_blocks, needs_spares, .. } = self;
        Proof { plan, needs_blocks, needs_spares, longest, star: Places(end.stars).iter().next() }
    }

    fn visit(&mut self, node: Node, plan: PlanBits) -> Result<End, Failure> {
        if node.breaks(plan.goal) {
            return Err(Failure::Refuted);
        }
        let mut end = End { discs: node.occupied.count_ones(), stars: node.stars(), drop: 0 };
        let drops = node.safe_drops();
        if drops == 0 {
            return Ok(end);
        }
        if let Some(&end) = self.passed.get(&node.key()) {
            return Ok(end);
        }
        self.steps = self.steps.checked_sub(1).ok_or(Failure::OutOfSteps)?;
        let mut tried = 0;
        while let Some(bit) = bits::ones(drops ^ tried).max_by_key(|&bit| self.danger[bit]) {
            let drop = 1 << bit;
            let later = self.try_drop(node, drop, plan).inspect_err(|_| self.blame(bit, tried))?;
            let stars =
                if later.discs == end.discs { end.stars & later.stars } else { later.stars };
            if later.discs >= end.discs {
                // Of equally long defences the leftmost is shown, in whatever order they were tried.
                let (_, Reverse(drop)) =
                    (end.discs, Reverse(end.drop)).max((later.discs, Reverse(drop)));
                end = End { discs: later.discs, stars, drop };
            }
            tried |= drop;
        }
        self.passed.insert(node.key(), end);
        Ok(end)
    }

    fn try_drop(&mut self, node: Node, drop: u64, plan: PlanBits) -> Result<End, Failure> {
        let (next, reply, rule) = node.after(drop, plan);
        self.needs_blocks |= rule == Rule::Block && reply != plan.answer(drop).0;
        self.needs_spares |= rule == Rule::Spare && reply != 0;
        self.visit(next, plan)
            .inspect_err(|_| self.refutation.push((drop, node.choices(drop, rule))))
    }

    fn blame(&mut self, bit: usize, tried_in_vain: u64) {
        for other in bits::ones(tried_in_vain) {
            self.danger[other] -= 1;
            self.danger[bit] += 1;
        }
    }
}
