use std::collections::HashMap;

use crate::common::{Mark, Prospect, Ruled, Solved};

/// A rule set with its solver. It remembers results, so keep one for all the bots of a run.
pub struct Referee<R: Solved> {
    pub rules: R,
    pub solver: R::Solver,
    known: HashMap<R::Position, Prospect>,
}

impl<R: Solved> Referee<R> {
    pub fn new(rules: R, solver: R::Solver) -> Self {
        Self { rules, solver, known: HashMap::new() }
    }

    /// What the side to move can force.
    pub(super) fn prospect(&mut self, game: &R::Game) -> Prospect {
        let position = game.position();
        *self.known.entry(position).or_insert_with(|| R::prospect(position, &mut self.solver))
    }

    /// The empty board as the protocol puts every game: with X starting.
    pub fn start(&self) -> R::Game {
        self.rules.new_game(Mark::X)
    }
}
