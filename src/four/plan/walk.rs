//! The proof of a plan: its keeper obeys it while the other side tries every column.
//!
//! A move that lets the keeper win at once needs no trying, as a plan's first rule is to win. So
//! each branch ends where the other side has no safe move left, or where the board is full.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rules::{Goal, Plan, Rule};
use crate::four::rules::{Column, Place, Places, Position, bits};

/// The positions that one proof, or one search for a plan, may visit.
pub(super) const MOST_STEPS: u64 = 60_000;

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
    Refuted(Refutation),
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
    fn after(self, drop: u64, plan: &Plan) -> (Self, u64, Rule) {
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
struct End {
    discs: u32,
    /// The winning places that are in the trap of every one of them.
    stars: u64,
    /// The first move of one of them, unless it has ended.
    drop: u64,
}

/// Tries one defence, which keeps to the columns of an earlier refutation where it safely can.
/// Most plans fall to what beat a plan like them, and this is far quicker than a walk.
pub(super) fn replay(plan: &Plan, start: Position, earlier: &Refutation) -> Option<Refutation> {
    let (mut node, mut refutation) = (Node::new(start), Vec::with_capacity(earlier.len()));
    while !node.breaks(plan.goal) {
        let safe = Some(node.safe_drops()).filter(|&safe| safe != 0)?;
        let column = earlier.get(refutation.len()).map_or(0, |it| bits::whole_columns(it.0));
        let drop = bits::first(if safe & column == 0 { safe } else { safe & column });
        let (next, _, rule) = node.after(drop, plan);
        refutation.push((drop, node.choices(drop, rule)));
        node = next;
    }
    Some(refutation)
}

/// Walks a plan from a position in which its keeper has just moved. `None` if it fails, or if the
/// walk is longer than any that [`find`](super::find) makes.
pub fn prove(plan: &Plan, start: Position) -> Option<Proof> {
    walk(plan, start, &mut { MOST_STEPS }).ok().filter(|_| !is_won(start))
}

/// A game that has been won needs no plan.
pub(super) fn is_won(position: Position) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner().is_some())
}

/// Walks a plan, and takes one from `steps` for each position.
pub(super) fn walk(plan: &Plan, start: Position, steps: &mut u64) -> Result<Proof, Failure> {
    let passed = FxHashMap::default();
    let mut walk = Walk { plan, passed, steps, needs_blocks: false, needs_spares: false };
    let mut node = Node::new(start);
    let end = walk.visit(node).map_err(|mut failure| {
        if let Failure::Refuted(backwards) = &mut failure {
            backwards.reverse();
        }
        failure
    })?;
    let mut longest = Vec::new();
    while let Some(&End { drop, .. }) = walk.passed.get(&node.key()) {
        let (next, reply, _) = node.after(drop, plan);
        longest.extend([drop, reply].into_iter().flat_map(|it| Places(it).columns()));
        node = next;
    }
    let Walk { needs_blocks, needs_spares, .. } = walk;
    let star = Places(end.stars).iter().next();
    Ok(Proof { plan: plan.clone(), needs_blocks, needs_spares, longest, star })
}

struct Walk<'a> {
    plan: &'a Plan,
    passed: FxHashMap<u64, End>,
    steps: &'a mut u64,
    needs_blocks: bool,
    needs_spares: bool,
}

impl Walk<'_> {
    fn visit(&mut self, node: Node) -> Result<End, Failure> {
        if node.breaks(self.plan.goal) {
            return Err(Failure::Refuted(Vec::new()));
        }
        let mut end = End { discs: node.occupied.count_ones(), stars: node.stars(), drop: 0 };
        let drops = node.safe_drops();
        if drops == 0 {
            return Ok(end);
        }
        if let Some(&end) = self.passed.get(&node.key()) {
            return Ok(end);
        }
        *self.steps = self.steps.checked_sub(1).ok_or(Failure::OutOfSteps)?;
        for drop in Places(drops).iter().map(Place::bit) {
            let later = self.try_drop(node, drop)?;
            if later.discs > end.discs {
                end = End { drop, ..later };
            } else if later.discs == end.discs {
                end.stars &= later.stars;
            }
        }
        self.passed.insert(node.key(), end);
        Ok(end)
    }

    fn try_drop(&mut self, node: Node, drop: u64) -> Result<End, Failure> {
        let (next, reply, rule) = node.after(drop, self.plan);
        self.needs_blocks |= rule == Rule::Block && reply != self.plan.answer(drop).0;
        self.needs_spares |= rule == Rule::Spare && reply != 0;
        let mut result = self.visit(next);
        if let Err(Failure::Refuted(backwards)) = &mut result {
            backwards.push((drop, node.choices(drop, rule)));
        }
        result
    }
}
