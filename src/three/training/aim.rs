use crate::{
    common::training::Aim,
    three::{Position, Squares, solver},
};

impl Aim {
    /// Every move that achieves it.
    pub fn answers(self, position: Position) -> Squares {
        match self {
            Self::Hold | Self::HoldAndPlayOn => solver::holding_moves(position),
            Self::Quickest | Self::Finish => solver::best_moves(position),
            Self::Play(_) | Self::WatchFall(_) => position.moves(),
        }
    }
}
