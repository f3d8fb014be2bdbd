use super::explanation::Explanation;
use crate::{
    common::{Mark, Prospect},
    four::{
        rules::{Column, Columns, Game, Turn},
        solver::{Choices, Solver},
    },
};

/// The judgement on one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side that made it.
    pub mark: Mark,
    /// Where it went.
    pub column: Column,
    /// What that side could force before it.
    pub before: Prospect,
    /// What that side could force after it.
    pub after: Prospect,
    /// The best moves that it had.
    pub best: Columns,
    /// Every move that would have kept its result, however slowly.
    pub holding: Columns,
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
        self.after.leader(self.mark)
    }

    fn of(Turn { before: position, column, after: next }: Turn, solver: &mut Solver) -> Self {
        let why = Explanation::solved(position, column, solver);
        let Choices { value, best, holding, .. } = why.choices;
        let (before, after) = (value.prospect(), why.value.prospect());
        let punishment =
            (after < before).then(|| Explanation::best(solver.choices(next))).flatten();
        let (ply, mark) = (next.ply(), position.turn());
        Self { ply, mark, column, before, after, best, holding, why, punishment }
    }
}

/// Grades each move of a game, finished or not.
pub fn review(game: &Game, solver: &mut Solver) -> Vec<Grade> {
    let turns: Vec<_> = game.turns().collect();
    // From the end, so that each search finds the later ones in the table.
    let mut grades: Vec<_> = turns.into_iter().rev().map(|turn| Grade::of(turn, solver)).collect();
    grades.reverse();
    grades
}
