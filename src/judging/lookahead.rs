//! What a search of a few plies can prove.

use crate::common::Solved;

/// The moves that look best within this many plies: those that force a win, or else those that
/// cannot be made to lose, or else all.
pub(super) fn in_sight<R: Solved>(
    position: R::Position,
    plies: u8,
    solver: &mut R::Solver,
) -> Vec<R::Move> {
    let mut such_that = |test: &dyn Fn(R::Position, &mut R::Solver) -> bool| {
        let moves = R::successors(position).filter(|&(_, after)| test(after, solver));
        Some(moves.map(|(choice, _)| choice).collect()).filter(|all: &Vec<_>| !all.is_empty())
    };
    let left = plies.saturating_sub(1);
    such_that(&|after, solver| plies > 0 && loses_within::<R>(after, left, solver))
        .or_else(|| such_that(&|after, solver| !R::wins_within(after, left, solver)))
        .or_else(|| such_that(&|_, _| true))
        .unwrap_or_default()
}

fn loses_within<R: Solved>(position: R::Position, plies: u8, solver: &mut R::Solver) -> bool {
    match R::outcome(position) {
        Some(outcome) => outcome.winner().is_some(),
        None => {
            plies >= 2
                && R::successors(position).all(|(_, at)| R::wins_within(at, plies - 1, solver))
        }
    }
}
