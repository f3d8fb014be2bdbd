use super::{
    fault::{Fault, faults},
    history,
};
use crate::{
    common::Mark,
    four::rules::{Board, Game, Place},
};

/// Whether any legal game passes through a board. Finished boards count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// At least one does.
    Reachable(Reachable),
    /// None does.
    Unreachable(Unreachable),
}

/// The proof that a board can occur.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reachable {
    /// One legal game that reaches it. Its position tells who is next, or how it ended.
    pub history: Game,
    /// How many orders of moves reach it.
    pub histories: u128,
}

/// All that is wrong with a board that cannot occur.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreachable {
    /// The board that was checked.
    pub board: Board,
    /// The side that was taken to start.
    pub first: Mark,
    /// Every fault that applies.
    pub faults: Vec<Fault>,
    /// The reachable boards that changing one place leads to, those with fewer discs first.
    /// There may be none.
    pub repairs: Vec<Board>,
    /// Whether the board would be reachable had the other side started.
    pub reachable_if_other_starts: bool,
}

/// Judges a board, given the side that started.
pub fn check(board: Board, first: Mark) -> Verdict {
    let faults = faults(board, first);
    match faults.is_empty().then(|| history::find(board, first)).flatten() {
        Some(history) => {
            Verdict::Reachable(Reachable { history, histories: history::count(board, first) })
        }
        None => Verdict::Unreachable(Unreachable {
            board,
            first,
            faults,
            repairs: repairs(board, first),
            reachable_if_other_starts: is_reachable(board, !first),
        }),
    }
}

/// The verdict alone, without the work of explaining it.
pub fn is_reachable(board: Board, first: Mark) -> bool {
    faults(board, first).is_empty()
}

/// One game that reaches a board, if any does.
pub fn game_reaching(board: Board, first: Mark) -> Option<Game> {
    is_reachable(board, first).then(|| history::find(board, first))?
}

fn repairs(board: Board, first: Mark) -> Vec<Board> {
    let contents = [None, Some(Mark::X), Some(Mark::O)];
    let changes = Place::all().flat_map(|place| contents.map(|content| board.with(place, content)));
    let mut repairs: Vec<Board> =
        changes.filter(|&other| other != board && is_reachable(other, first)).collect();
    repairs.sort_by_key(|repair| repair.occupied().len());
    repairs
}
