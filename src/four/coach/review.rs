use super::explanation::{Explanation, hint};
use crate::{
    common::{Mark, Prospect},
    four::{
        rules::{Column, Columns, Game},
        solver::{MoveValues, Solver},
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

    /// From the values of the moves before this one and after it. `None` if it is illegal.
    fn of(values: &MoveValues, column: Column, replies: &MoveValues) -> Option<Self> {
        let why = Explanation::of(values, column)?;
        let (before, after) = (values.value().prospect(), why.value.prospect());
        Some(Self {
            ply: why.position.ply() + 1,
            mark: why.position.turn(),
            column,
            before,
            after,
            best: values.best(),
            holding: values.holding(),
            why,
            punishment: hint(replies).filter(|_| after < before),
        })
    }
}

/// Grades each move of a game, finished or not.
pub fn review(game: &Game, solver: &mut Solver) -> Vec<Grade> {
    let turns: Vec<_> = game.turns().collect();
    let mut replies = solver.move_values(game.position());
    let mut grades = Vec::new();
    // From the end, so that each search finds the later ones in the table.
    for turn in turns.into_iter().rev() {
        let values = solver.move_values(turn.before);
        grades.extend(Grade::of(&values, turn.column, &replies));
        replies = values;
    }
    grades.reverse();
    grades
}
