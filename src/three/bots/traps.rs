//! How Queen chooses among best moves.

use std::sync::LazyLock;

use crate::{
    common::{Mark, Outcome, Prospect},
    three::{Board, Position, Rules, Squares, solver},
};

/// A probability of 1. Every count of replies in a game divides 9!, so the sums stay exact.
const CERTAIN: u32 = 362_880;

/// By [`Position::key`], with the opponent to move: Queen's chance of beating random play.
static CHANCES: LazyLock<Vec<Option<u32>>> = LazyLock::new(|| {
    let mut chances = vec![None; Board::COUNT];
    fill(Position::new(Rules::Classic, Mark::X), &mut chances);
    chances
});

/// The best moves that give an imperfect opponent the most room to go wrong.
pub(super) fn best_traps(position: Position) -> Squares {
    let best = solver::best_moves(position);
    match position.rules() {
        // Any opening is within one percent of the best, and variety is worth more than that.
        Rules::Classic if position.ply() == 0 => best,
        Rules::Classic => best.best_by(|square| CHANCES[position.after(square).key()]),
        Rules::Vanishing => best.best_by(|square| losing_replies(position.after(square))),
    }
}

fn losing_replies(position: Position) -> usize {
    solver::move_values(position).filter(|(_, value)| value.prospect() == Prospect::Loss).count()
}

/// Works out the chance for this position and for every one that can follow it.
fn fill(position: Position, chances: &mut [Option<u32>]) {
    if chances[position.key()].is_some() {
        return;
    }
    for square in position.moves() {
        fill(position.after(square), chances);
    }
    let after_reply = |reply: Position| {
        let answers = solver::best_moves(reply).into_iter();
        answers.filter_map(|square| chances[reply.after(square).key()]).max().unwrap_or(0)
    };
    let chance = match position.outcome() {
        Some(Outcome::Won(_)) => CERTAIN,
        Some(Outcome::Draw) => 0,
        None => {
            let replies = position.moves();
            let total: u32 =
                replies.into_iter().map(|square| after_reply(position.after(square))).sum();
            total / replies.len() as u32
        }
    };
    chances[position.key()] = Some(chance);
}
