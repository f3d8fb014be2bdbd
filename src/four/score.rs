//! The field's score, which the search works in because it is the same number from ply to ply:
//! 0 for a draw, and for a win 22 minus the discs that the winner has played when it ends.

use crate::common::Value;

pub type Score = i32;

/// The score of the side that wins with the disc of this ply, counting from 1. It is 0 for the
/// two plies past the end, so it also bounds what a side can still hope for.
#[inline(always)]
pub const fn win_on(ply: u8) -> Score {
    (44 - ply as Score) / 2
}

/// The value of a score for the side to move after `ply` discs.
pub fn to_value(score: Score, ply: u8) -> Value {
    let winner_started = (score > 0) == ply.is_multiple_of(2);
    let last_ply = 44 - 2 * score.abs() - Score::from(winner_started);
    let plies = (last_ply - Score::from(ply)) as u8;
    match score {
        ..0 => Value::Loss(plies),
        0 => Value::Draw,
        1.. => Value::Win(plies),
    }
}

/// The score of a value for the side to move after `ply` discs.
pub fn of_value(value: Value, ply: u8) -> Score {
    match value {
        Value::Loss(plies) => -win_on(ply.saturating_add(plies)),
        Value::Draw => 0,
        Value::Win(plies) => win_on(ply.saturating_add(plies)),
    }
}

/// What is known of a score: it lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: Score,
    pub high: Score,
}

impl Bounds {
    /// Further from 0 than any score.
    pub const BEYOND: Score = 32;

    /// Nothing is known, or the exact score is wanted.
    pub const ANY: Self = Self { low: -Self::BEYOND, high: Self::BEYOND };

    pub const fn exactly(score: Score) -> Self {
        Self { low: score, high: score }
    }

    /// What a search shows by returning `bound` when asked whether the score reaches `target`.
    #[inline(always)]
    pub const fn shown_by(bound: Score, target: Score) -> Self {
        if bound >= target {
            Self { low: bound, high: Self::BEYOND }
        } else {
            Self { low: -Self::BEYOND, high: bound }
        }
    }

    /// The same, for the other side.
    pub const fn flipped(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    /// What the two say together.
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}
