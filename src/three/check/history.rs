//! The games that reach a board which has no faults.

use crate::{
    common::Mark,
    three::{Board, Game, Rules, Squares},
};

/// The side that moved last, going by the counts.
pub(super) fn last_mover(board: Board, first: Mark) -> Mark {
    if board.squares(first).len() > board.squares(!first).len() { first } else { !first }
}

/// The marks that can have been placed last: a win must not have come before the last move.
fn possible_last_moves(board: Board, first: Mark) -> Squares {
    let marks = board.squares(last_mover(board, first));
    marks.filter(|square| !(marks - square).has_line())
}

/// Plays each side's marks in order of square, keeping one that can come last for the end.
pub(super) fn find(board: Board, first: Mark) -> Game {
    let last = Squares::from(possible_last_moves(board, first).last());
    let mut game = Game::new(Rules::Classic, first);
    loop {
        let position = game.position();
        let unplayed = board.squares(position.turn()) & position.moves();
        let next = (unplayed - last).or(unplayed).first();
        if next.is_none_or(|square| game.play(square).is_err()) {
            return game;
        }
    }
}

/// Once the last move is chosen, each side's other marks can come in any order.
pub(super) fn count(board: Board, first: Mark) -> u32 {
    let orders = |marks: usize| (1..=marks as u32).product::<u32>();
    let last = last_mover(board, first);
    match board.squares(last).len() {
        0 => 1,
        marks => {
            let endings = possible_last_moves(board, first).len() as u32;
            endings * orders(marks - 1) * orders(board.squares(!last).len())
        }
    }
}
