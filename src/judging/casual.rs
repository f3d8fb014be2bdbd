//! Play that looks one move ahead, for games with too many positions to go through.

use crate::common::{Rng, Ruled, Solved};

/// The moves after which the opponent cannot win at once, or all of them if there are none.
pub(super) fn safest_moves<R: Solved>(position: R::Position) -> Vec<R::Move> {
    let is_safe = |&(_, after): &(_, _)| R::winning_moves(after, R::turn(after)).is_empty();
    let (safe, losing): (Vec<_>, Vec<_>) = R::successors(position).partition(is_safe);
    if safe.is_empty() { losing } else { safe }.into_iter().map(|(choice, _)| choice).collect()
}

/// Adds random moves to a game, unless it ends on the way or a win is there to be taken. None of
/// them loses at once, but for the last, which may be any.
pub(super) fn play_on<R: Solved>(mut game: R::Game, plies: u32, rng: &mut Rng) -> Option<R::Game> {
    for left in (0..plies).rev() {
        let position = game.position();
        if !R::winning_moves(position, game.turn()).is_empty() {
            return None;
        }
        let mut moves =
            if left == 0 { game.legal_moves().collect() } else { safest_moves::<R>(position) };
        game.play(draw(&mut moves, rng)?).ok()?;
    }
    (!game.is_over()).then_some(game)
}

/// Takes one out at random, unless there are none.
pub(super) fn draw<T>(items: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    let place = rng.below(items.len() as u32) as usize;
    (place < items.len()).then(|| items.remove(place))
}
