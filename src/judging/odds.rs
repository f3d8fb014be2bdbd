//! How often a bot of the 3 by 3 games loses to random play, summed over every game.

use std::collections::{BTreeMap, HashMap};

use crate::{
    common::{Mark, Outcome},
    three::{Game, Position, PositionKey, Rules, Square},
};

/// X starts. The bot picks evenly among its answers to a position, and no legal move is a loss.
pub(super) fn losing_chance(
    rules: Rules,
    answers: &[(Game, Option<Square>)],
    bot: Mark,
) -> Option<f64> {
    let mut policy: HashMap<PositionKey, Vec<Option<Square>>> = HashMap::new();
    for (game, answer) in answers {
        policy.entry(game.position().identity()).or_default().push(*answer);
    }

    let mut lost = 0.0;
    let mut reached = vec![(Position::new(rules, Mark::X), 1.0)];
    while !reached.is_empty() {
        // In order, so that the sum is rounded the same way each time.
        let mut next = BTreeMap::new();
        for (position, chance) in reached {
            let choices = match position.outcome() {
                Some(Outcome::Won(winner)) if winner != bot => vec![None],
                Some(_) => continue,
                None if position.turn() == bot => policy.get(&position.identity())?.clone(),
                None => position.moves().into_iter().map(Some).collect(),
            };
            let share = chance / choices.len() as f64;
            for choice in choices {
                match choice.and_then(|square| position.play(square).ok()) {
                    Some(after) => next.entry(after.identity()).or_insert((after, 0.0)).1 += share,
                    None => lost += share,
                }
            }
        }
        reached = next.into_values().collect();
    }
    Some(f64::min(lost, 1.0))
}
