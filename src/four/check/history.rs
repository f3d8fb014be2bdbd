//! Playing a board backwards: the side that moved last takes off a top disc, then the other.

use std::collections::{HashMap, HashSet};

use crate::{
    common::Mark,
    four::rules::{Board, Game, Place, Places},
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
    fn reach(board: Board, left: Places, first: Mark, seen: &mut HashSet<Places>) -> Option<Game> {
        if left.is_empty() {
            return Some(Game::new(first));
        }
        if !seen.insert(left) {
            return None;
        }
        last_discs(board, left, first).find_map(|disc| {
            let mut game = reach(board, without(left, disc), first, seen)?;
            game.play(disc.column()).ok().map(|()| game)
        })
    }
    reach(board, board.occupied(), first, &mut HashSet::new())
}

/// How many games reach a board with no floating disc.
pub(super) fn count(board: Board, first: Mark) -> u128 {
    let mut ways = HashMap::from([(board.occupied(), 1)]);
    for _ in 0..board.occupied().len() {
        for (left, orders) in std::mem::take(&mut ways) {
            for disc in last_discs(board, left, first) {
                *ways.entry(without(left, disc)).or_default() += orders;
            }
        }
    }
    ways.into_values().sum()
}

const fn without(discs: Places, disc: Place) -> Places {
    Places(discs.0 & !disc.bit())
}
