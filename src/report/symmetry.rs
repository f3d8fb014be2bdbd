use std::collections::HashMap;

use crate::{
    common::{Mark, Ruled, Solved},
    judging::started_by,
};

/// Numbers the games, the same way in every call and every release. Two share a number if their
/// positions differ only by turning or mirroring the board, or by who started.
pub fn symmetry_numbers<R: Solved>(rules: R, games: &[R::Game]) -> Vec<u64> {
    let mut numbers = HashMap::new();
    let mut number = |game: &R::Game| {
        let (position, fresh) = (started_by(Mark::X, game).position(), numbers.len() as u64);
        R::symmetry_code(position)
            .unwrap_or_else(|| *numbers.entry(R::symmetry_class(position)).or_insert(fresh))
    };
    // A small game's classes count from 0, in the order of its table.
    for game in R::IS_ENUMERABLE.then(|| rules.every_position()).iter().flatten() {
        number(game);
    }
    games.iter().map(number).collect()
}
