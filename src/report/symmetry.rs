use std::collections::HashMap;

use crate::common::{Ruled, Solved};

/// A number for each game, from 0. Games share one if their positions differ only by turning or
/// mirroring the board.
pub fn symmetry_numbers<R: Solved>(games: &[R::Game]) -> Vec<u32> {
    let mut numbers = HashMap::new();
    let number = |game: &R::Game| {
        let fresh = numbers.len() as u32;
        *numbers.entry(R::symmetry_class(game.position())).or_insert(fresh)
    };
    games.iter().map(number).collect()
}
