//! Play that looks one move ahead, for games with too many positions to go through.

use std::collections::HashSet;

use crate::common::{Mark, Rng, Ruled, Solved};

/// Scores can be compared only while this stays the same.
const SAMPLE_SEED: u64 = 4;

/// Games to different unfinished positions. A smaller sample is the start of a larger.
///
/// Each is from a game of its own, so that they are independent, as a margin of error assumes.
pub(super) fn sample<R: Solved>(rules: R, size: usize) -> Vec<R::Game> {
    let (mut rng, mut seen) = (Rng::new(SAMPLE_SEED), HashSet::new());
    let moments = std::iter::repeat_with(|| {
        let game = casual_game(rules, &mut rng);
        game.up_to(rng.below(game.moves().len() as u32) as usize)
    });
    moments.filter(|game| seen.insert(game.position())).take(size).collect()
}

/// Both sides take a win, and otherwise play any move that does not lose at once.
fn casual_game<R: Solved>(rules: R, rng: &mut Rng) -> R::Game {
    let mut game = rules.new_game(Mark::X);
    loop {
        let wins = R::winning_moves(game.position(), game.turn());
        let mut moves = if wins.is_empty() { safest_moves::<R>(game.position()) } else { wins };
        if draw(&mut moves, rng).is_none_or(|choice| game.play(choice).is_err()) {
            return game;
        }
    }
}

/// The moves after which the opponent cannot win at once, or all of them if there are none.
pub(super) fn safest_moves<R: Solved>(position: R::Position) -> Vec<R::Move> {
    let is_safe = |&(_, after): &(_, _)| R::winning_moves(after, R::turn(after)).is_empty();
    let (safe, losing): (Vec<_>, Vec<_>) = R::successors(position).partition(is_safe);
    if safe.is_empty() { losing } else { safe }.into_iter().map(|(choice, _)| choice).collect()
}

/// Takes one out at random, unless there are none.
pub(super) fn draw<T>(items: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    let place = rng.below(items.len() as u32) as usize;
    (place < items.len()).then(|| items.remove(place))
}
