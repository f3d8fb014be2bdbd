use super::reason::Reason;
use crate::{
    common::Value,
    four::{
        rules::{Column, Columns, IllegalMove, Position, Turn},
        solver::{MoveValues, Solver},
        tactics::threats,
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
    /// All the moves of the position, which a mistake is told against.
    pub(super) values: MoveValues,
}

impl Explanation {
    /// `None` if the move is illegal.
    pub(super) fn of(values: &MoveValues, column: Column) -> Option<Self> {
        let (position, value) = (values.position(), values.get(column)?);
        let reason = Reason::prove(turn(position, column), value, values.value());
        Some(Self { position, column, value, reason, values: *values })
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
    Explanation::of(values, natural(values.position(), values.best())?)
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

/// Where best moves tie, a block or the most central is the one that a person expects to see.
pub fn natural(position: Position, best: Columns) -> Option<Column> {
    (best & threats(position, !position.turn()).columns()).or(best).most_central()
}

/// For a legal move.
pub(super) fn turn(before: Position, column: Column) -> Turn {
    Turn { before, column, after: before.after(column) }
}
