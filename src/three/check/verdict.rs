use std::{cmp::Reverse, sync::LazyLock};

use super::{Fault, faults, history};
use crate::{
    common::{Mark, game::NoGame},
    three::{Board, Game, Rules, Square},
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
    pub histories: u32,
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
    /// The reachable boards that the fewest changed squares lead to, those with fewer marks first.
    pub repairs: Vec<Board>,
    /// How play went on after a win, if that is the fault.
    pub late_move: Option<LateMove>,
    /// Whether the board would be reachable had the other side started.
    pub reachable_if_other_starts: bool,
}

/// A game up to its win, and the mark that was placed after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LateMove {
    /// A legal game that ends in the win.
    pub history: Game,
    /// The one mark that it leaves out.
    pub square: Square,
}

/// Judges a board, given the side that started.
pub fn check(board: Board, first: Mark) -> Verdict {
    let faults = faults(board, first);
    if faults.is_empty() {
        let (history, histories) = (history::find(board, first), history::count(board, first));
        return Verdict::Reachable(Reachable { history, histories });
    }
    Verdict::Unreachable(Unreachable {
        board,
        first,
        repairs: repairs(board, first),
        late_move: late_move(board, first).filter(|_| faults.contains(&Fault::MovedAfterWin)),
        reachable_if_other_starts: is_reachable(board, !first),
        faults,
    })
}

/// The verdict alone, without the work of explaining it.
pub fn is_reachable(board: Board, first: Mark) -> bool {
    !Fault::ALL.iter().any(|fault| fault.applies(board, first))
}

/// A game that ends on this board.
pub fn game_reaching(board: Board, rules: Rules, first: Mark) -> Result<Game, NoGame> {
    match board {
        Board::EMPTY => Ok(Game::new(rules, first)),
        _ if rules.marks_vanish() => Err(NoGame::AgesUnknown),
        _ if !is_reachable(board, first) => Err(NoGame::Unreachable),
        _ => Ok(history::find(board, first)),
    }
}

fn repairs(board: Board, first: Mark) -> Vec<Board> {
    static REACHABLE: LazyLock<[Vec<Board>; 2]> = LazyLock::new(|| {
        Mark::ALL.map(|first| Board::all().filter(|&board| is_reachable(board, first)).collect())
    });
    let reachable = REACHABLE[first as usize].iter().copied();
    let distance = |other: Board| board.differences(other).len();
    let nearest = reachable.clone().map(distance).min();
    let mut repairs: Vec<Board> =
        reachable.filter(|&other| Some(distance(other)) == nearest).collect();
    repairs.sort_by_key(|repair| Reverse(repair.empty_squares().len()));
    repairs
}

fn late_move(board: Board, first: Mark) -> Option<LateMove> {
    let square = board.squares(history::last_mover(board, first)).last()?;
    Some(LateMove { history: history::find(board.with(square, None), first), square })
}
