//! What a plain search of a few plies can prove, with no solver.

use crate::common::Solved;

/// The moves that look best within this many plies: those that force a win, or else those that
/// cannot be made to lose, or else all.
pub(super) fn in_sight<R: Solved>(position: R::Position, plies: u8) -> Vec<R::Move> {
    let such_that = |test: &dyn Fn(R::Position) -> bool| -> Option<Vec<R::Move>> {
        let moves = R::successors(position).filter(|&(_, after)| test(after));
        Some(moves.map(|(choice, _)| choice).collect()).filter(|all: &Vec<_>| !all.is_empty())
    };
    such_that(&|after| plies > 0 && loses_within::<R>(after, plies - 1))
        .or_else(|| such_that(&|after| !wins_within::<R>(after, plies.saturating_sub(1))))
        .or_else(|| such_that(&|_| true))
        .unwrap_or_default()
}

fn wins_within<R: Solved>(position: R::Position, plies: u8) -> bool {
    let wins_at_once = || !R::winning_moves(position, R::turn(position)).is_empty();
    let wins_later =
        || R::successors(position).any(|(_, after)| loses_within::<R>(after, plies - 1));
    R::outcome(position).is_none() && (plies >= 1 && wins_at_once() || plies >= 3 && wins_later())
}

fn loses_within<R: Solved>(position: R::Position, plies: u8) -> bool {
    match R::outcome(position) {
        Some(outcome) => outcome.winner().is_some(),
        None => {
            plies >= 2 && R::successors(position).all(|(_, at)| wins_within::<R>(at, plies - 1))
        }
    }
}
