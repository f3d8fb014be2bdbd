use super::Choices;
use crate::{
    common::Value,
    four::rules::{Column, Columns, Position},
};

/// The value of every legal move of one position, for the side that makes it. The plies include
/// the move.
///
/// It is all that Queen and the coach need to know, so it can be worked out elsewhere, or earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValues {
    position: Position,
    values: [Option<Value>; 7],
}

impl MoveValues {
    /// From the value of the position after each move, unless one of them is not to be had.
    pub fn gather(
        position: Position,
        mut value_of: impl FnMut(Position) -> Option<Value>,
    ) -> Option<Self> {
        let mut values = [None; 7];
        for column in position.moves().centre_first() {
            values[column.index()] = Some(match value_of(position.after(column))? {
                value if value.plies() > Some(42) => return None,
                value => value.one_ply_earlier(),
            });
        }
        Some(Self { position, values })
    }

    /// The position in which the moves are played.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The value of one move, if it is legal.
    pub const fn get(&self, column: Column) -> Option<Value> {
        self.values[column.index()]
    }

    /// Each legal move with its value, from the left.
    pub fn iter(&self) -> impl Iterator<Item = (Column, Value)> + use<> {
        Column::ALL
            .into_iter()
            .zip(self.values)
            .filter_map(|(column, value)| Some((column, value?)))
    }

    /// The value of the position for the side to move. A game that has been won is `Loss(0)`.
    pub fn value(&self) -> Value {
        let won = self.position.outcome().is_some_and(|outcome| outcome.winner().is_some());
        let at_the_end = if won { Value::Loss(0) } else { Value::Draw };
        self.values.into_iter().flatten().max().unwrap_or(at_the_end)
    }

    /// The moves that keep the best result that can be forced, by the quickest win or slowest loss.
    pub fn best(&self) -> Columns {
        let best = self.value();
        self.such_that(|value| value == best)
    }

    /// The moves that keep the best result that can be forced, however slowly.
    pub fn holding(&self) -> Columns {
        let best = self.value().prospect();
        self.such_that(|value| value.prospect() == best)
    }

    pub(crate) fn choices(&self) -> Choices {
        let (best, holding) = (self.best(), self.holding());
        Choices { position: self.position, value: self.value(), best, holding }
    }

    fn such_that(&self, test: impl Fn(Value) -> bool) -> Columns {
        self.iter().filter(|&(_, value)| test(value)).map(|(column, _)| column).collect()
    }
}
