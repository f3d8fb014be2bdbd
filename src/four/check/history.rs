//! Playing a board backwards: the side that moved last takes off a top disc, then the other.

use super::stages::Stages;
use crate::{
    common::Mark,
    four::rules::{Board, Column, Game, Place, Places},
};

/// The side that dropped the last of these discs.
pub(super) fn last_mover(discs: Places, first: Mark) -> Mark {
    if discs.len().is_multiple_of(2) { !first } else { first }
}

/// The discs, of those left on the board, that the last move may have dropped: on top of a
/// column, of the right side, and with no line standing before it.
pub(super) fn last_discs(board: Board, left: Places, first: Mark) -> impl Iterator<Item = Place> {
    let tops = left.0 & !(left.0 >> 1) & board.places(last_mover(left, first)).0;
    Places(tops).iter().filter(move |&disc| {
        let earlier = without(left, disc).0;
        Mark::ALL.into_iter().all(|mark| !Places(board.places(mark).0 & earlier).has_line())
    })
}

/// A game that reaches a board with no floating disc, if there is one.
pub(super) fn find(board: Board, first: Mark) -> Option<Game> {
    let (stages, mut left) = (Stages::of(board, first), board.occupied());
    let mut moves = Vec::new();
    while !left.is_empty() {
        let disc =
            last_discs(board, left, first).find(|&disc| stages.contains(without(left, disc)))?;
        moves.push(disc.column());
        left = without(left, disc);
    }
    moves.reverse();
    Game::replay(first, &moves).ok()
}

/// How many games reach a board with no floating disc. Only the last move has to mind the lines,
/// as with none before it there were none earlier.
pub(super) fn count(board: Board, first: Mark) -> u128 {
    let discs = board.occupied();
    let ends = last_discs(board, discs, first).map(|disc| without(discs, disc));
    if discs.is_empty() { 1 } else { Stages::of(board, first).orders(ends) }
}

/// The fewest discs that are left, when they are taken off in turn until none can be.
pub(super) fn dead_end(board: Board, first: Mark) -> Places {
    let discs = board.occupied();
    let ends = last_discs(board, discs, first).map(|last| {
        // Taking discs off a board is the same as dropping them into its upside-down image.
        let left = without(discs, last);
        let from_the_top = |column| {
            (1..=6)
                .rev()
                .filter_map(move |row| Place::at(column, row))
                .filter(move |&it| left.contains(it))
        };
        let mut image = Board::EMPTY;
        for column in Column::ALL {
            for (disc, place) in
                from_the_top(column).zip((1..).map_while(|row| Place::at(column, row)))
            {
                image = image.with(place, board.get(disc));
            }
        }
        let taken = Stages::of(image, last_mover(left, first)).fullest();
        Column::ALL
            .into_iter()
            .flat_map(|it| from_the_top(it).skip(taken[it.index()]))
            .collect::<Places>()
    });
    ends.min_by_key(|left| left.len()).unwrap_or(discs)
}

const fn without(discs: Places, disc: Place) -> Places {
    Places(discs.0 & !disc.bit())
}
