use super::{Explanation, hint};
use crate::{
    common::{Mark, Prospect},
    three::{Game, Square, Squares, Turn, solver},
};

/// The judgement on one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side that made it.
    pub mark: Mark,
    /// Where it went.
    pub square: Square,
    /// What that side could force before it.
    pub before: Prospect,
    /// What that side could force after it.
    pub after: Prospect,
    /// The best moves that it had.
    pub best: Squares,
    /// Every move that would have kept its result, however slowly.
    pub holding: Squares,
    /// The reason for the move's value.
    pub why: Explanation,
    /// If it was a mistake, the opponent's best reply.
    pub punishment: Option<Explanation>,
}

impl Grade {
    /// Whether the move worsened its player's result. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// The side that can force a win after this move, if either can.
    pub fn leader(&self) -> Option<Mark> {
        match self.after {
            Prospect::Win => Some(self.mark),
            Prospect::Draw => None,
            Prospect::Loss => Some(!self.mark),
        }
    }

    fn of(turn: Turn) -> Self {
        let why = Explanation::of(turn.before, turn.square);
        let (before, after) = (solver::value(turn.before).prospect(), why.value.prospect());
        Self {
            ply: turn.after.ply(),
            mark: turn.before.turn(),
            square: turn.square,
            before,
            after,
            best: solver::best_moves(turn.before),
            holding: solver::holding_moves(turn.before),
            why,
            punishment: hint(turn.after).filter(|_| after < before),
        }
    }
}

/// Grades each move of a game, finished or not.
pub fn review(game: &Game) -> Vec<Grade> {
    game.turns().map(Grade::of).collect()
}
