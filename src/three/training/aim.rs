use crate::{
    common::training::Aim,
    three::{Position, Squares, solver},
};

impl Aim {
    /// Every move that achieves it, in a lesson or a puzzle.
    pub fn answers(self, position: Position) -> Squares {
        match self {
            Self::Hold | Self::HoldAndPlayOn | Self::FollowPlan => solver::holding_moves(position),
            Self::Quickest | Self::Finish | Self::HoldOut(_) => solver::best_moves(position),
            Self::Play(_) | Self::WatchFall(_) | Self::FacePlan => position.moves(),
        }
    }
}
