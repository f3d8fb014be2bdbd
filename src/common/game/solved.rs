use std::{collections::HashSet, fmt::Display, hash::Hash};

use serde::Serialize;

use super::{Playable, Ruled};
use crate::common::{Mark, Prospect, Rng, Value, crew::Worker};

/// A game whose exact values are known. Every value is for the side to move.
pub trait Solved: Playable {
    /// What works values out and remembers them, or `()` where they are looked up.
    type Solver: Worker + 'static;
    /// The proved reason for a move's value. It prints as a sentence.
    type Why: Clone + Display + Send + Sync;
    /// The same for all positions that a bot should answer alike.
    type Key: Copy + Hash + Ord + Send;

    /// Whether there are few enough positions to go through them all.
    const IS_ENUMERABLE: bool;
    /// How many seeded moves open a game between bots, for at least fifty drawn positions.
    const OPENING_PLIES: u8 = 3;

    /// A solver that may share its work between this many threads.
    fn solver(threads: usize) -> Self::Solver;

    fn key(position: Self::Position) -> Self::Key;

    /// The same for positions that differ only by turning or mirroring the board.
    fn symmetry_class(position: Self::Position) -> impl Hash + Eq {
        Self::key(position)
    }

    /// A number for that class which never changes, where there are too many to count through.
    fn symmetry_code(_position: Self::Position) -> Option<u64> {
        None
    }

    /// The value, or "not yet" after about this many nodes. Asking again goes on from there.
    /// A game that has been won is `Loss(0)`.
    fn value_within(
        position: Self::Position,
        solver: &mut Self::Solver,
        nodes: u64,
    ) -> Option<Value>;

    /// Every legal move in order, with its value and its reason.
    fn explain(position: Self::Position, solver: &mut Self::Solver) -> Vec<Explained<Self>>;

    /// The same for one move, if it is legal, which may be far quicker.
    fn explain_one(
        position: Self::Position,
        choice: Self::Move,
        solver: &mut Self::Solver,
    ) -> Option<Explained<Self>> {
        Self::explain(position, solver).into_iter().find(|it| it.choice == choice)
    }

    /// The moves that would give `mark` a line, if it played now.
    fn winning_moves(position: Self::Position, mark: Mark) -> Vec<Self::Move>;

    /// The move of one of [`Playable::players`], unless the game is over.
    fn choose(
        player: &str,
        position: Self::Position,
        solver: &mut Self::Solver,
        rng: &mut Rng,
    ) -> Option<Self::Move>;

    /// The plan that explains a move with no short reason, in a game that has plans. The game went
    /// on with `played`.
    fn plan_after(
        _why: &Self::Why,
        _played: &[Self::Move],
        _: &mut Self::Solver,
    ) -> Option<PlanJson> {
        None
    }

    /// A plan that holds now or after the next move, if one is found.
    fn plan_now(_position: Self::Position, _: &mut Self::Solver) -> Option<PlanJson> {
        None
    }

    /// The number that the game's other solvers print for a value in this position, if there is one.
    fn score(_position: Self::Position, _value: Value) -> Option<i32> {
        None
    }

    /// The games that even a perfect bot loses, if there are any, as a sentence.
    fn unavoidable_losses(self) -> Option<&'static str> {
        None
    }

    fn value(position: Self::Position, solver: &mut Self::Solver) -> Value {
        loop {
            if let Some(value) = Self::value_within(position, solver, u64::MAX) {
                return value;
            }
        }
    }

    /// The result without its distance, which may be quicker to find.
    fn prospect(position: Self::Position, solver: &mut Self::Solver) -> Prospect {
        Self::value(position, solver).prospect()
    }

    /// Whether the side to move can force a win in this many plies or fewer, which may be far quicker
    /// to find than its value.
    fn wins_within(position: Self::Position, plies: u8, solver: &mut Self::Solver) -> bool {
        matches!(Self::value(position, solver), Value::Win(needed) if needed <= plies)
    }

    /// The quickest wins, or else the draws, or else the slowest losses.
    fn best_moves(position: Self::Position, solver: &mut Self::Solver) -> Vec<Self::Move> {
        let best = Self::value(position, solver);
        let is_best = |(_, after): &(_, _)| Self::value(*after, solver).one_ply_earlier() == best;
        Self::successors(position).filter(is_best).map(|(choice, _)| choice).collect()
    }

    /// The moves that keep the result, however slowly.
    fn holding_moves(position: Self::Position, solver: &mut Self::Solver) -> Vec<Self::Move> {
        let kept = Self::prospect(position, solver);
        let holds =
            |(_, after): &(_, _)| kept == Prospect::Loss || !Self::prospect(*after, solver) == kept;
        Self::successors(position).filter(holds).map(|(choice, _)| choice).collect()
    }

    /// Of the best moves, the one that a person expects to see.
    fn best_move(position: Self::Position, solver: &mut Self::Solver) -> Option<Self::Move> {
        Self::best_moves(position, solver).first().copied()
    }

    /// One shortest game to each position that X can start, shortest first.
    /// It ends only if [`Self::IS_ENUMERABLE`].
    fn every_position(self) -> Vec<Self::Game> {
        let (mut games, mut seen, mut expanded) = (vec![self.new_game(Mark::X)], HashSet::new(), 0);
        while let Some(game) = games.get(expanded).cloned() {
            let fresh = Self::successors(game.position())
                .filter(|&(_, after)| seen.insert(Self::key(after)));
            games.extend(fresh.filter_map(|(choice, _)| game.then(choice)));
            expanded += 1;
        }
        games
    }
}

/// A plan as JSON gives it.
#[derive(Serialize)]
pub struct PlanJson {
    /// What a program needs to follow it.
    #[serde(flatten)]
    pub fields: serde_json::Value,
    /// The same in words.
    pub text: String,
}

/// A legal move, with its value for the side that makes it. The plies include the move.
#[derive(Clone)]
pub struct Explained<R: Solved> {
    pub choice: R::Move,
    pub value: Value,
    pub why: R::Why,
    /// The kind of that reason, as a word.
    pub reason: &'static str,
}
