//! A value in one byte, as the solved tables keep it. Higher is better for the side to move.

use crate::common::Value;

pub(super) type Score = i8;

pub(super) const DRAWN: Score = 0;

/// The game has just been lost. A loss scores one more for each ply that it takes, and a win is
/// the negative of the loss that takes as long.
pub(super) const LOST: Score = -100;

/// The same future, as the side that has just moved saw it before moving.
#[inline]
pub(super) const fn one_ply_earlier(score: Score) -> Score {
    score.signum() - score
}

/// Small scores all mean a draw, which leaves them free for counting while a table is solved.
#[inline]
pub(super) const fn is_drawn(score: Score) -> bool {
    matches!(score, DRAWN..10)
}

#[inline]
pub(super) const fn value(score: Score) -> Value {
    let plies = LOST.unsigned_abs() - score.unsigned_abs();
    match score {
        ..DRAWN => Value::Loss(plies),
        _ if is_drawn(score) => Value::Draw,
        _ => Value::Win(plies),
    }
}
