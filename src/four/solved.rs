//! Four in a Row, as the shared code solves it.

use std::cell::RefCell;

use super::{
    book::Book,
    bots::Player,
    coach::{self, Explanation, Reach, Reason, Route},
    rules::{Column, FourInARow, Position},
    solver::Solver,
    tactics::{natural, threats},
};
use crate::common::{
    Mark, Prospect, Rng, Value,
    crew::Worker,
    game::{Explained, PlanJson, Solved},
};

impl Worker for RefCell<Solver> {
    fn colleague(&mut self, threads: usize) -> Self {
        self.get_mut().colleague(threads).into()
    }
}

fn explained(why: Explanation) -> Explained<FourInARow> {
    Explained { choice: why.column, value: why.value, reason: why.reason.name(), why }
}

impl Solved for FourInARow {
    /// In a cell, so that it can also be the coach's oracle.
    type Solver = RefCell<Solver>;
    type Why = Explanation;
    type Key = (u64, u64, Mark);

    const IS_ENUMERABLE: bool = false;
    const OPENING_PLIES: u8 = 4;

    fn solver(threads: usize) -> Self::Solver {
        Solver::new().with_threads(threads).with_book(Book::built_in()).into()
    }

    fn key(position: Position) -> Self::Key {
        (position.mover, position.occupied, position.turn())
    }

    /// In each column, the sum tells both its height and whose discs are where.
    fn symmetry_code(position: Position) -> Option<u64> {
        [position, position.mirrored()].map(|it| it.mover + it.occupied).into_iter().min()
    }

    fn value_within(position: Position, solver: &mut Self::Solver, nodes: u64) -> Option<Value> {
        solver.get_mut().value_within(position, nodes)
    }

    fn score(position: Position, value: Value) -> Option<i32> {
        Some(super::solver::score(position, value))
    }

    fn explain(position: Position, solver: &mut Self::Solver) -> Vec<Explained<Self>> {
        coach::explain_all(&solver.get_mut().move_values(position)).map(explained).collect()
    }

    fn explain_one(
        position: Position,
        column: Column,
        solver: &mut Self::Solver,
    ) -> Option<Explained<Self>> {
        position.play(column).ok()?;
        Some(explained(Explanation::solved(position, column, solver.get_mut())))
    }

    fn winning_moves(position: Position, mark: Mark) -> Vec<Column> {
        threats(position, mark).columns().into_iter().collect()
    }

    fn choose(
        player: &str,
        position: Position,
        solver: &mut Self::Solver,
        rng: &mut Rng,
    ) -> Option<Column> {
        Player::from_name(player)?.choose(position, solver.get_mut(), rng)
    }

    fn plan_after(
        why: &Explanation,
        played: &[Column],
        solver: &mut Self::Solver,
    ) -> Option<PlanJson> {
        let reach = Reach::Far(played);
        let route = match why.planned(reach, solver)?.reason {
            Reason::AllowsPlan(route) => *route,
            // A program is always given the plan that follows the move, which holds the draw.
            Reason::MissesPlan(_) => Route::find(why.position.after(why.column), reach, solver)??,
            _ => return None,
        };
        Some(route.json())
    }

    fn plan_now(position: Position, solver: &mut Self::Solver) -> Option<PlanJson> {
        position.next()?;
        let next_move = || Route::find(position, Reach::NextMove, solver)?;
        Some(Route::now(position, solver)?.or_else(next_move)?.json())
    }

    fn prospect(position: Position, solver: &mut Self::Solver) -> Prospect {
        solver.get_mut().prospect(position)
    }

    fn wins_within(position: Position, plies: u8, solver: &mut Self::Solver) -> bool {
        solver.get_mut().wins_within(position, plies)
    }

    fn best_moves(position: Position, solver: &mut Self::Solver) -> Vec<Column> {
        solver.get_mut().best_moves(position).into_iter().collect()
    }

    fn holding_moves(position: Position, solver: &mut Self::Solver) -> Vec<Column> {
        solver.get_mut().holding_moves(position).into_iter().collect()
    }

    fn best_move(position: Position, solver: &mut Self::Solver) -> Option<Column> {
        natural(position, solver.get_mut().best_moves(position))
    }
}
