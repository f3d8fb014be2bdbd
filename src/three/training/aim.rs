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
    /// Moves against this bot, until the learner's first mark has fallen.
    WatchFall(Player),
}

impl Aim {
    /// The bot that plays the other side, where the learner is told of one.
    pub const fn rival(self) -> Option<Player> {
        match self {
            Self::Play(bot) | Self::WatchFall(bot) => Some(bot),
            Self::HoldAndPlayOn => Some(Player::Queen),
            Self::Hold | Self::Quickest | Self::Finish => None,
        }
    }

    /// Every move that achieves it.
    pub fn answers(self, position: Position) -> Squares {
        match self {
            Self::Hold | Self::HoldAndPlayOn => solver::holding_moves(position),
            Self::Quickest | Self::Finish => solver::best_moves(position),
            Self::Play(_) | Self::WatchFall(_) => position.moves(),
        }
    }
}
