use crate::three::{Position, Squares, bots::Player, solver};

/// What a lesson or a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One move that keeps the result.
    Hold,
    /// One move that wins as quickly as can be.
    Quickest,
    /// The quickest win, played out against the best defence.
    Finish,
    /// One move that keeps the result, and then the rest of the game against Queen.
    HoldAndPlayOn,
    /// A game against this bot, with no wrong answers.
    Play(Player),
}

impl Aim {
    /// Every move that achieves it.
    pub fn answers(self, position: Position) -> Squares {
        match self {
            Self::Hold | Self::HoldAndPlayOn => solver::holding_moves(position),
            Self::Quickest | Self::Finish => solver::best_moves(position),
            Self::Play(_) => position.moves(),
        }
    }
}
