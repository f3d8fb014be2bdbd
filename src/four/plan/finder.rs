//! Finds a plan by mending one. It starts with no ties, and each game that beats a plan suggests
//! the ties that would have changed that game. Simpler plans are tried first.

use std::{collections::VecDeque, mem};

use rustc_hash::FxHashSet;

use super::{
    rules::{Goal, Plan, PlanBits, Spare},
    walk::{Failure, Proof, Refutation, Walker},
};
use crate::four::rules::{Column, Place, Places, Position, bits};

/// The most that a learner is asked to keep in mind. It counts 1 for each tie of two playable
/// places, 2 for any other tie, and 1 for unusual spare places.
const MOST_BURDEN: usize = 3;

/// How many of the latest refutations are tried on a plan before it is walked.
const REFUTATIONS_KEPT: usize = 8;

/// What trying one of them costs, in steps of a walk.
const REPLAY_STEPS: u64 = 3;

/// The simplest plan that reaches this goal for the side that has just moved, with its proof.
///
/// It gives up after a fixed amount of work, some milliseconds, so `None` proves nothing.
pub fn find(start: Position, goal: Goal) -> Option<Proof> {
    let (mut walker, mut drafts) = (Walker::new(start)?, Drafts::new(start));
    let mut latest: VecDeque<Refutation> = VecDeque::new();
    while let Some(draft) = drafts.queues.iter_mut().find_map(VecDeque::pop_front) {
        let plan = PlanBits { goal, ties: &draft.ties, spare: draft.spare.bits() };
        let beaten_by = latest.iter().position(|earlier| {
            walker.steps = walker.steps.saturating_sub(REPLAY_STEPS);
            walker.steps > 0 && walker.replay(plan, earlier)
        });
        if beaten_by.is_none() {
            match walker.walk(plan) {
                Ok(end) => return Some(walker.proof(draft.plan(goal), end)),
                Err(Failure::OutOfSteps) => return None,
                Err(Failure::Refuted) => {}
            }
        }
        drafts.mend(draft, &walker.refutation);
        let spent = latest.remove(beaten_by.unwrap_or(REFUTATIONS_KEPT - 1)).unwrap_or_default();
        latest.push_front(mem::replace(&mut walker.refutation, spent));
    }
    None
}

/// A plan that is still to be tried.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Draft {
    /// In order, so those not yet used, which are empty, come first.
    ties: [u64; MOST_BURDEN],
    spare: Spare,
    burden: usize,
}

impl Draft {
    fn plan(self, goal: Goal) -> Plan {
        let places = |tie| Places(tie).iter().collect::<Vec<Place>>().try_into().ok();
        let mut ties: Vec<[Place; 2]> = self.ties.into_iter().filter_map(places).collect();
        ties.sort();
        Plan { goal, ties, spare: self.spare }
    }
}

struct Drafts {
    playable: u64,
    /// The spare places that need no remembering.
    usual_spare: Spare,
    /// By their burden.
    queues: [VecDeque<Draft>; MOST_BURDEN + 1],
    seen: FxHashSet<Draft>,
}

impl Drafts {
    fn new(start: Position) -> Self {
        // Left to themselves, the odd rows go to the side that started.
        let usual_spare = if start.ply() % 2 == 1 { Spare::OddRows } else { Spare::EvenRows };
        let playable = bits::playable(start.occupied);
        let mut drafts =
            Self { playable, usual_spare, queues: Default::default(), seen: Default::default() };
        drafts.add(Draft { ties: [0; MOST_BURDEN], spare: usual_spare, burden: 0 });
        drafts
    }

    fn add(&mut self, draft: Draft) {
        if draft.burden <= MOST_BURDEN && self.seen.insert(draft) {
            self.queues[draft.burden].push_back(draft);
        }
    }

    /// Queues each plan that differs in one thing, and might answer this refutation differently.
    fn mend(&mut self, draft: Draft, refutation: &Refutation) {
        if draft.burden == MOST_BURDEN {
            return;
        }
        let tied = draft.ties.iter().fold(0, |all, tie| all | tie);
        for &(drop, choices) in refutation.iter().filter(|(drop, _)| drop & tied == 0) {
            for other in bits::ones(choices & !tied & !(drop << 1)) {
                let (mut ties, tie) = (draft.ties, drop | 1 << other);
                let burden = draft.burden + if tie & !self.playable == 0 { 1 } else { 2 };
                ties[0] = tie;
                ties.sort_unstable();
                self.add(Draft { ties, burden, ..draft });
            }
        }
        if draft.spare == self.usual_spare {
            let all =
                [Spare::EvenRows, Spare::OddRows].into_iter().chain(Column::ALL.map(Spare::Column));
            for spare in all.filter(|&spare| spare != draft.spare) {
                self.add(Draft { spare, burden: draft.burden + 1, ..draft });
            }
        }
    }
}
