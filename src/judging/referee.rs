use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex},
};

use crate::common::{
    Mark, Playable, Prospect, Ruled, Solved,
    crew::{Worker, lock, share_out},
};

/// What has been worked out for each position, by any thread.
type Known<R, T> = Arc<Mutex<HashMap<<R as Playable>::Position, T>>>;

/// A rule set with its solver. It remembers results, so keep one for all the bots of a run.
pub struct Referee<R: Solved> {
    pub rules: R,
    pub solver: R::Solver,
    /// How many share a batch of positions.
    pub(super) threads: usize,
    prospects: Known<R, Prospect>,
    best_moves: Known<R, Vec<R::Move>>,
}

impl<R: Solved> Referee<R> {
    pub fn new(rules: R, solver: R::Solver) -> Self {
        Self { rules, solver, threads: 1, prospects: Arc::default(), best_moves: Arc::default() }
    }

    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// A referee for another thread, which shares all that this one remembers.
    #[must_use]
    pub fn with_another_solver(&self, solver: R::Solver) -> Self {
        let (prospects, best_moves) = (self.prospects.clone(), self.best_moves.clone());
        Self { rules: self.rules, solver, threads: 1, prospects, best_moves }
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

    /// Works out on all its threads what it takes to grade these answers, and remembers it.
    pub(super) fn study(&mut self, answers: &[(R::Game, Option<R::Move>)]) {
        let study = |(game, choice): &(R::Game, Option<R::Move>), referee: &mut Self| {
            if referee.sound_moves(game).into_iter().any(|sound| Some(sound) == *choice) {
                referee.best_moves(game);
            }
            Some(())
        };
        let Ok(()) = share_out(self, self.threads, answers, study, |_| Ok::<_, Infallible>(()));
    }

    fn prospect_in(&mut self, position: R::Position) -> Prospect {
        recall::<R, _>(&self.prospects, position, || R::prospect(position, &mut self.solver))
    }
}

impl<R: Solved> Worker for Referee<R> {
    fn colleague(&mut self, threads: usize) -> Self {
        let solver = self.solver.colleague(threads);
        self.with_another_solver(solver)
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
    let remembered = lock(known).get(&position).cloned();
    remembered.unwrap_or_else(|| {
        let found = work_out();
        lock(known).insert(position, found.clone());
        found
    })
}
