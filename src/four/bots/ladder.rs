//! The ladder's levels. Each rules out the moves that it can see are worse, and errs only where the
//! trouble lies beyond its sight. Of the rest it plays the one that looks most promising.

use std::cmp::Reverse;

use super::lookahead;
use crate::{
    common::{Level, Rng},
    four::{
        rules::{Column, Columns, Place, Places, Position, bits},
        tactics::threats,
    },
};

/// Up to this many plies a plain search is quick enough for the page's main thread, so the lower
/// levels need neither the solver nor its book.
const UNAIDED_PLIES: u8 = 4;

/// What a level notices, besides a win of its own.
#[derive(Clone, Copy)]
enum Sight {
    Nothing,
    /// Threats in a row or a column, but not on a diagonal.
    StraightThreats,
    /// Every forced win and loss within this many plies.
    Plies(u8),
}

/// Each level's sight, and how far chance blurs the [`appeal`] of a move to it. They are tuned so
/// that the steps are even: measure the table in docs/four.md again after any change.
const HABITS: [(Sight, u32); 10] = [
    (Sight::Nothing, 26),
    (Sight::StraightThreats, 10),
    (Sight::Plies(2), 10),
    (Sight::Plies(4), 10),
    (Sight::Plies(11), 10),
    (Sight::Plies(17), 10),
    (Sight::Plies(22), 10),
    (Sight::Plies(26), 8),
    (Sight::Plies(29), 8),
    (Sight::Plies(32), 16),
];

impl Level {
    /// Within how many plies it sees every forced win and loss. Levels 1 and 2 can miss a block.
    pub const fn sight(self) -> u8 {
        match HABITS[self.index()].0 {
            Sight::Nothing | Sight::StraightThreats => 1,
            Sight::Plies(plies) => plies,
        }
    }

    /// One true line about playing it.
    #[doc(hidden)]
    pub fn description(self) -> String {
        match HABITS[self.index()].0 {
            Sight::Nothing => "Wins when it can, but does not look for blocks.".into(),
            Sight::StraightThreats => "Blocks, but overlooks diagonals.".into(),
            Sight::Plies(plies) => format!("Looks {plies} moves ahead, counting yours."),
        }
    }
}

/// The move of a level that has no win at once, or none while `solved` has none.
pub(super) fn choose(
    level: Level,
    position: Position,
    rng: &mut Rng,
    solved: impl FnOnce(u8) -> Columns,
) -> Option<Column> {
    let (sight, blur) = HABITS[level.index()];
    let moves = match sight {
        Sight::Nothing => position.moves(),
        Sight::StraightThreats => straight_threats(position).or(position.moves()),
        Sight::Plies(plies @ ..=UNAIDED_PLIES) => lookahead::best_moves(position, plies as i8),
        Sight::Plies(plies) => solved(plies),
    };
    moves.centre_first().min_by_key(|&column| Reverse(appeal(position, column) + rng.below(blur)))
}

fn straight_threats(position: Position) -> Columns {
    let Places(discs) = position.board().places(!position.turn());
    let is_straight = |place: &Place| {
        [bits::ACROSS, bits::UP]
            .iter()
            .any(|&step| bits::line_starts(discs | place.bit(), step) != 0)
    };
    threats(position, !position.turn()).iter().filter(is_straight).map(Place::column).collect()
}

/// How many lines through the move's place each side could still make: those that it builds, and
/// those that it spoils.
fn appeal(position: Position, column: Column) -> u32 {
    let place = bits::playable(position.occupied) & column.bits();
    let lines = |free: u64| Places(free).lines().count() as u32;
    let sides = [position.mover, position.occupied ^ position.mover];
    let free_of = sides.map(|discs| bits::BOARD ^ discs);
    free_of.into_iter().map(|free| lines(free) - lines(free ^ place)).sum()
}
