use std::{cell::RefCell, mem};

use super::{
    reason::Reason,
    route::{Reach, Route},
};
use crate::{
    common::{Prospect, Value},
    four::{
        rules::{Column, Columns, IllegalMove, Position, Turn},
        solver::{Choices, MoveValues, Solver, oracle::Oracle},
        tactics::natural,
    },
};

/// A move with its value and its reason. It prints as a plain sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position in which the move is played.
    pub position: Position,
    /// Where the disc goes.
    pub column: Column,
    /// For the side that makes it. The plies include the move.
    pub value: Value,
    /// Why it has that value.
    pub reason: Reason,
    /// What a mistake is told against.
    pub(super) choices: Choices,
}

impl Explanation {
    /// `None` if the move is illegal.
    pub(super) fn of(values: &MoveValues, column: Column) -> Option<Self> {
        Some(Self::new(values.choices(), column, values.get(column)?))
    }

    /// For a legal move, without valuing the others.
    pub(crate) fn solved(position: Position, column: Column, solver: &mut Solver) -> Self {
        let value = solver.value(position.after(column)).one_ply_earlier();
        Self::new(solver.choices(position), column, value)
    }

    /// The best move that a person expects, unless the game is over.
    pub(super) fn best(choices: Choices) -> Option<Self> {
        Some(Self::new(choices, natural(choices.position, choices.best)?, choices.value))
    }

    fn new(choices @ Choices { position, .. }: Choices, column: Column, value: Value) -> Self {
        let reason = Reason::prove(turn(position, column), value, choices.value);
        Self { position, column, value, reason, choices }
    }

    /// The same move, explained by a plan where it has no short reason. A mistake always gets one
    /// or the other, and so does any move that loses.
    #[must_use]
    pub fn with_plan(&self, solver: &mut Solver) -> Self {
        let oracle = RefCell::new(mem::take(solver));
        let planned = self.planned(Reach::Far(&[]), &oracle);
        *solver = oracle.into_inner();
        planned.unwrap_or_else(|| self.clone())
    }

    /// [`Self::with_plan`], or `None` while the oracle is at work.
    #[doc(hidden)]
    pub fn planned(&self, reach: Reach, oracle: &dyn Oracle) -> Option<Self> {
        use Reason::*;
        let after = self.position.after(self.column);
        let find = |start, reach| Some(Route::find(start, reach, oracle)?.map(Box::new));
        let reason = match (&self.reason, self.value.prospect()) {
            (DeepMistake | ForcedLoss | Blocks(_), Prospect::Loss) => {
                find(after, reach)?.map(AllowsPlan)
            }
            // Of the win that was missed and the draw that is left, the nearer plan shows more.
            (DeepMistake, _) => match find(self.position, Reach::NextMove)? {
                Some(missed) => Some(MissesPlan(missed)),
                None => match find(after, Reach::NextMove)? {
                    Some(held) => Some(AllowsPlan(held)),
                    None => find(self.position, reach.elsewhere())?.map(MissesPlan),
                },
            },
            (ForcedWin | Holds | Builds(_) | Threatens(_), _) => {
                Route::now(after, oracle)?.map(|route| StartsPlan(Box::new(route)))
            }
            _ => None,
        };
        Some(Self { reason: reason.unwrap_or_else(|| self.reason.clone()), ..*self })
    }

    /// Whether it worsens the result, or loses sooner than it had to.
    pub(super) fn is_faulty(&self) -> bool {
        self.value < self.choices.value && self.value.prospect() != Prospect::Win
    }

    /// The moves that it is told against: those that keep the result, or else that last longest.
    pub(super) fn remedies(&self) -> Columns {
        match self.choices.value.prospect() {
            Prospect::Loss => self.choices.best,
            _ => self.choices.holding,
        }
    }

    /// Best play by both sides after the move, to the end of the game: the line to watch.
    pub fn continuation(&self, solver: &mut Solver) -> Vec<Column> {
        self.position.play(self.column).map_or(Vec::new(), |after| best_line(after, solver))
    }
}

/// Explains one move.
///
/// # Errors
///
/// If it is illegal.
pub fn explain(values: &MoveValues, column: Column) -> Result<Explanation, IllegalMove> {
    values.position().play(column)?;
    Explanation::of(values, column).ok_or(IllegalMove::Full(column))
}

/// Explains every legal move, from the left.
pub fn explain_all(values: &MoveValues) -> impl Iterator<Item = Explanation> {
    Column::ALL.into_iter().filter_map(|column| Explanation::of(values, column))
}

/// A best move with its reason, unless the game is over.
pub fn hint(values: &MoveValues) -> Option<Explanation> {
    Explanation::best(values.choices())
}

/// As [`hint`], but a win that is too deep to explain gives way to a slower one that starts a plan.
/// It is also `None` while the oracle is at work.
pub fn hint_with_plan(position: Position, oracle: &dyn Oracle) -> Option<Explanation> {
    let values = oracle.move_values(position)?;
    let best = hint(&values)?.planned(Reach::NextMove, oracle)?;
    if best.reason != Reason::ForcedWin {
        return Some(best);
    }
    let Some(route) = Route::find(position, Reach::NextMove, oracle)? else { return Some(best) };
    let slower = Explanation::of(&values, *route.line.first()?)?;
    let route = Route { start: route.plan_start(), line: Vec::new(), ..route };
    Some(Explanation { reason: Reason::StartsPlan(Box::new(route)), ..slower })
}

/// Best play by both sides, to the end of the game.
pub fn best_line(mut position: Position, solver: &mut Solver) -> Vec<Column> {
    let mut line = Vec::new();
    while let Some(column) = natural(position, solver.best_moves(position)) {
        line.push(column);
        position = position.after(column);
    }
    line
}

/// For a legal move.
pub(super) fn turn(before: Position, column: Column) -> Turn {
    Turn { before, column, after: before.after(column) }
}
