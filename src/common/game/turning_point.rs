//! Where a lost game turned, and when it was sealed.

use std::cmp::Reverse;

use crate::common::Value;

/// The value of the position after so many plies of a game, or "not yet".
type Values<'a> = &'a dyn Fn(usize) -> Option<Value>;

/// How many of the loser's last moves are looked at, beside the one that decided the game. A move
/// before those was not what the game was lost to.
const LAST_MOVES: usize = 6;

/// What a game that need not be lost counts as lasting: longer than any loss does.
const NO_LOSS: usize = 60;

/// The loser's move that there is most to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Counting from 1.
    pub ply: usize,
    /// In how many plies it loses to best play, itself included.
    pub lasts: usize,
    /// The same for the best move that there was.
    pub could_last: usize,
}

impl TurningPoint {
    /// The move that cut the loser's time by the greatest factor, and that was punished. So a fork
    /// walked into comes before an opening slip, and a mistake before a missed block that hardly
    /// mattered. The game was won in `length` plies, and `deciding` is the ply of the loser's last mistake, if there was one.
    ///
    /// The outer `Option` is the oracle's "not yet".
    pub(crate) fn of(
        length: usize,
        deciding: Option<usize>,
        values: Values,
    ) -> Option<Option<Self>> {
        let lasts = |ply| Some(usize::from(values(ply)?.plies().unwrap_or(0)));
        let mut moves = Vec::new();
        for ply in (deciding.unwrap_or(0) + 1..length).rev().step_by(2) {
            let point = Self { ply, lasts: lasts(ply)? + 1, could_last: lasts(ply - 1)? };
            // Nothing is to be learnt where every move loses at once.
            moves.extend((point.could_last > 2).then_some(point));
            if moves.len() == LAST_MOVES {
                break;
            }
        }
        if let Some(ply) = deciding {
            moves.push(Self { ply, lasts: lasts(ply)? + 1, could_last: NO_LOSS });
        }
        Some(moves.into_iter().max_by_key(|point| {
            // The winner may take half as long again as best play would.
            let was_punished = length + 1 - point.ply <= point.lasts + point.lasts / 2;
            let counts = Some(point.ply) == deciding || was_punished && point.was_hasty();
            (counts, 100 * point.could_last / point.lasts, Reverse(point.ply))
        }))
    }

    /// Whether another move would have lasted longer.
    pub const fn was_hasty(self) -> bool {
        self.could_last > self.lasts
    }
}

/// The first ply after which, all the way, the loser could not have put off the end of the game.
pub(super) fn sealed_after(length: usize, values: Values) -> Option<usize> {
    for ply in (0..length).rev() {
        let (left, plies) = (length - ply, values(ply)?.plies().map(usize::from));
        // The same side wins if it moves last in both.
        if !plies.is_some_and(|plies| plies <= left && plies % 2 == left % 2) {
            return Some(ply + 1);
        }
    }
    Some(0)
}
