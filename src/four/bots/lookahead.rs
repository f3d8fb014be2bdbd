//! Rook's search: so many plies, for wins and losses alone.

use crate::four::{
    rules::{Columns, Position},
    tactics::{safe_moves, threats},
};

/// The moves that do best within this many plies: the quickest win, or else no loss, or else the
/// slowest. The side to move must have no win at once, and `plies` must be 2 or more.
pub(super) fn best_moves(position: Position, plies: i8) -> Columns {
    let (mut best, mut moves) = (-plies, Columns::NONE);
    for column in safe_moves(position).centre_first() {
        let merit = -merit(position.after(column), plies - 1, -plies, 1 - best);
        if merit > best {
            (best, moves) = (merit, column.into());
        } else if merit == best {
            moves = moves | column;
        }
    }
    moves.or(position.moves())
}

/// More than 0 if the mover wins within `plies`, by how many are to spare; less if it loses.
/// It is exact between `floor` and `ceiling`, and a bound beyond them.
fn merit(position: Position, plies: i8, mut floor: i8, ceiling: i8) -> i8 {
    debug_assert!(threats(position, position.turn()).is_empty(), "only safe moves lead here");
    if plies < 2 || position.is_over() {
        return 0;
    }
    floor = floor.max(1 - plies);
    for column in safe_moves(position).centre_first() {
        if floor >= ceiling {
            break;
        }
        floor = floor.max(-merit(position.after(column), plies - 1, -ceiling, -floor));
    }
    floor
}
