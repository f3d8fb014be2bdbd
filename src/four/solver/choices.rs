use crate::{
    common::Value,
    four::rules::{Columns, Position},
};

/// What a move is judged against. It takes far less search than the value of every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub position: Position,
    /// For the side to move.
    pub value: Value,
    /// The quickest wins, or else the draws, or else the slowest losses.
    pub best: Columns,
    /// The moves that keep the result, however slowly.
    pub holding: Columns,
}
