use serde::Serialize;

use crate::{
    common::{Mark, Outcome},
    four::{
        rules::Turn,
        tactics::{stacks, threats},
    },
};

/// The fact that a comment rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CommentKind {
    /// The bot's move took one of its opponent's threats.
    Block,
    /// After its move the bot has at least two threats, and the game goes on.
    Fork,
    /// The bot's move gave it two winning places, one on top of the other, and the game goes on.
    Stack,
    /// The bot has just won.
    Win,
    /// The bot has just lost.
    Loss,
    /// The game has just been drawn.
    Draw,
}

impl CommentKind {
    pub(super) fn prove(bot: Mark, Turn { before, column, after }: Turn) -> Option<Self> {
        match after.outcome() {
            Some(Outcome::Won(winner)) if winner == bot => Some(Self::Win),
            Some(Outcome::Won(_)) => Some(Self::Loss),
            Some(Outcome::Draw) => Some(Self::Draw),
            None if before.turn() != bot => None,
            None if threats(after, bot).len() >= 2 => Some(Self::Fork),
            None if threats(before, !bot).columns().contains(column) => Some(Self::Block),
            None => (stacks(after, bot).0 & !stacks(before, bot).0 != 0).then_some(Self::Stack),
        }
    }
}
