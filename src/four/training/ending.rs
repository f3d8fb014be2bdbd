//! What ended a game, and the lesson on it.

use crate::{
    common::{Ruled, game::Ending},
    four::{
        rules::Game,
        tactics::{Trap, threats, trap},
    },
};

/// `None` unless the game has been won.
pub fn ending(game: &Game) -> Option<Ending> {
    let winner = game.winner()?;
    let last_chance = game.up_to(game.moves().len().checked_sub(2)?).position();
    let (how, lesson) = match trap(last_chance) {
        Some(Trap::Fork(_)) => ("with a fork", "open-three"),
        Some(Trap::Stack(_)) => ("with a stack", "stacks"),
        Some(Trap::NoSafeColumn(_)) => {
            let lesson = if winner == game.first() { "odd-place" } else { "follow-up" };
            ("when the safe columns ran out", lesson)
        }
        None if !threats(last_chance, !winner).is_empty() => ("after a missed win", "rules"),
        None if threats(last_chance, winner).is_empty() => {
            ("after a move under a winning place", "under")
        }
        None => ("after a missed block", "rules"),
    };
    Some(Ending { how, lesson })
}
