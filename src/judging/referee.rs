use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use crate::common::{Mark, Playable, Prospect, Ruled, Solved};

/// What has been worked out for each position, by any thread.
type Known<R, T> = Arc<Mutex<HashMap<<R as Playable>::Position, T>>>;

/// A rule set with its solver. It remembers results, so keep one for all the bots of a run.
pub struct Referee<R: Solved> {
    pub rules: R,
    pub solver: R::Solver,
    prospects: Known<R, Prospect>,
    best_moves: Known<R, Vec<R::Move>>,
}

impl<R: Solved> Referee<R> {
    pub fn new(rules: R, solver: R::Solver) -> Self {
        Self { rules, solver, prospects: Arc::default(), best_moves: Arc::default() }
    }

    /// A referee for another thread, which shares all that this one remembers.
    #[must_use]
    pub fn colleague(&self, solver: R::Solver) -> Self {
        let (prospects, best_moves) = (self.prospects.clone(), self.best_moves.clone());
        Self { rules: self.rules, solver, prospects, best_moves }
    }

    /// The empty board as the protocol puts every game: with X starting.
    pub fn start(&self) -> R::Game {
        self.rules.new_game(Mark::X)
    }

    /// What the side to move can force.
    pub(super) fn prospect(&mut self, game: &R::Game) -> Prospect {
        self.prospect_in(game.position())
    }

    /// Whether a move is legal, and keeps the result that its player can force.
    pub(super) fn is_sound(&mut self, game: &R::Game, choice: R::Move) -> bool {
        let kept = self.prospect(game);
        R::play(game.position(), choice)
            .is_ok_and(|after| kept == Prospect::Loss || !self.prospect_in(after) == kept)
    }

    pub(super) fn sound_moves(&mut self, game: &R::Game) -> Vec<R::Move> {
        game.legal_moves().filter(|&choice| self.is_sound(game, choice)).collect()
    }

    /// The quickest wins, or else the draws, or else the slowest losses.
    pub(super) fn best_moves(&mut self, game: &R::Game) -> Vec<R::Move> {
        let (sound, position) = (self.sound_moves(game), game.position());
        // Distances take far longer to find than results, and these need none.
        if sound.len() == 1 || self.prospect(game) == Prospect::Draw {
            return sound;
        }
        recall::<R, _>(&self.best_moves, position, || R::best_moves(position, &mut self.solver))
    }

    fn prospect_in(&mut self, position: R::Position) -> Prospect {
        recall::<R, _>(&self.prospects, position, || R::prospect(position, &mut self.solver))
    }
}

fn recall<R: Solved, T: Clone>(
    known: &Known<R, T>,
    position: R::Position,
    work_out: impl FnOnce() -> T,
) -> T {
    // The solver of a small game is itself a table.
    if R::IS_ENUMERABLE {
        return work_out();
    }
    let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
    let remembered = known().get(&position).cloned();
    remembered.unwrap_or_else(|| {
        let found = work_out();
        known().insert(position, found.clone());
        found
    })
}
