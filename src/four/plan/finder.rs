//! Finds a plan by mending one. It starts with no ties, and each game that beats a plan suggests
//! the ties that would have changed that game. Simpler plans are tried first.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    rules::{Goal, Plan, Spare},
    walk::{self, Failure, MOST_STEPS, Proof, Refutation},
};
use crate::four::rules::{Column, Place, Places, Position, bits};

/// The most that a learner is asked to keep in mind, as [`Finder::burden`] counts it.
const MOST_BURDEN: usize = 3;

/// How many of the latest refutations are tried on a plan before it is walked.
const REFUTATIONS_KEPT: usize = 8;

/// What trying one of them costs, in steps of a walk.
const REPLAY_STEPS: u64 = 3;

/// The simplest plan that reaches this goal for the side that has just moved, with its proof.
///
/// It gives up after a fixed amount of work, some milliseconds, so `None` proves nothing.
pub fn find(start: Position, goal: Goal) -> Option<Proof> {
    if walk::is_won(start) {
        return None;
    }
    // Left to themselves, the odd rows go to the side that started.
    let spare = if start.ply() % 2 == 1 { Spare::OddRows } else { Spare::EvenRows };
    let mut finder = Finder { start, spare, queues: Default::default(), seen: Default::default() };
    finder.add(Plan { goal, ties: Vec::new(), spare });
    let (mut steps, mut latest) = (MOST_STEPS, VecDeque::new());
    while let Some(plan) = finder.queues.iter_mut().find_map(VecDeque::pop_front) {
        let refutation = match refute_again(&plan, start, &mut latest, &mut steps) {
            Some(refutation) => refutation,
            None => match walk::walk(&plan, start, &mut steps) {
                Ok(proof) => return Some(proof),
                Err(Failure::OutOfSteps) => return None,
                Err(Failure::Refuted(refutation)) => refutation,
            },
        };
        finder.mend(&plan, &refutation);
        latest.push_front(refutation);
        latest.truncate(REFUTATIONS_KEPT);
    }
    None
}

/// Tries the latest refutations while there are steps left, and takes out the one that works.
fn refute_again(
    plan: &Plan,
    start: Position,
    latest: &mut VecDeque<Refutation>,
    steps: &mut u64,
) -> Option<Refutation> {
    let (index, refutation) = latest.iter().enumerate().find_map(|(index, earlier)| {
        *steps = steps.checked_sub(REPLAY_STEPS)?;
        Some((index, walk::replay(plan, start, earlier)?))
    })?;
    latest.remove(index);
    Some(refutation)
}

struct Finder {
    start: Position,
    /// The spare places that need no remembering.
    spare: Spare,
    /// The plans still to try, by their burden.
    queues: [VecDeque<Plan>; MOST_BURDEN + 1],
    seen: FxHashSet<Plan>,
}

impl Finder {
    /// 1 for each tie of two playable places, 2 for any other tie, and 1 for unusual spare places.
    fn burden(&self, plan: &Plan) -> usize {
        let playable = Places(bits::playable(self.start.occupied));
        let of_tie =
            |tie: &[Place; 2]| 2 - usize::from(tie.iter().all(|&it| playable.contains(it)));
        plan.ties.iter().map(of_tie).sum::<usize>() + usize::from(plan.spare != self.spare)
    }

    fn add(&mut self, plan: Plan) {
        let burden = self.burden(&plan);
        if burden <= MOST_BURDEN && self.seen.insert(plan.clone()) {
            self.queues[burden].push_back(plan);
        }
    }

    /// Queues each plan that differs in one thing, and might answer this refutation differently.
    fn mend(&mut self, plan: &Plan, refutation: &Refutation) {
        if self.burden(plan) == MOST_BURDEN {
            return;
        }
        let tied = plan.ties.iter().flatten().copied().collect::<Places>().0;
        for &(drop, choices) in refutation.iter().filter(|(drop, _)| drop & tied == 0) {
            for other in Places(choices & !tied & !(drop << 1)).iter() {
                let mut ties = plan.ties.clone();
                let mut tie = Places(drop | other.bit()).iter();
                ties.extend(tie.next().zip(tie.next()).map(<[Place; 2]>::from));
                ties.sort();
                self.add(Plan { ties, ..*plan });
            }
        }
        if plan.spare == self.spare {
            let columns = Column::ALL.map(Spare::Column);
            for spare in [Spare::EvenRows, Spare::OddRows].into_iter().chain(columns) {
                self.add(Plan { spare, ..plan.clone() });
            }
        }
    }
}
