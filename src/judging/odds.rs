//! How often a bot loses to random play, summed over every game.

use std::collections::{BTreeMap, HashMap};

use crate::common::{Mark, Outcome, Ruled, Solved};

/// X starts. The bot picks evenly among its answers to a position, and no legal move is a loss.
/// There is no figure if play can reach a position that has no answer.
pub(super) fn losing_chance<R: Solved>(
    rules: R,
    answers: &[(R::Game, Option<R::Move>)],
    bot: Mark,
) -> Option<f64> {
    let mut policy: HashMap<R::Key, Vec<Option<R::Move>>> = HashMap::new();
    for (game, answer) in answers {
        policy.entry(R::key(game.position())).or_default().push(*answer);
    }

    let mut lost = 0.0;
    let mut reached = vec![(rules.start(Mark::X), 1.0)];
    while !reached.is_empty() {
        // In order, so that the sum is rounded the same way each time.
        let mut next = BTreeMap::new();
        for (position, chance) in reached {
            let choices = match R::outcome(position) {
                Some(Outcome::Won(winner)) if winner != bot => vec![None],
                Some(_) => continue,
                None if R::turn(position) == bot => policy.get(&R::key(position))?.clone(),
                None => R::successors(position).map(|(choice, _)| Some(choice)).collect(),
            };
            let share = chance / choices.len() as f64;
            for choice in choices {
                match choice.and_then(|choice| R::play(position, choice).ok()) {
                    Some(after) => next.entry(R::key(after)).or_insert((after, 0.0)).1 += share,
                    None => lost += share,
                }
            }
        }
        reached = next.into_values().collect();
    }
    Some(f64::min(lost, 1.0))
}
