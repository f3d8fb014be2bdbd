//! What a bot says about a move. It is proved first and worded second.

use serde::Serialize;

use super::{Mark, Outcome};

/// The fact that a comment rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CommentKind {
    /// The bot's move took a place where its opponent would have won.
    Block,
    /// After its move the bot could win in at least two places, and the game goes on.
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
    pub(crate) fn of_ending(outcome: Outcome, bot: Mark) -> Self {
        outcome.winner().map_or(Self::Draw, |it| if it == bot { Self::Win } else { Self::Loss })
    }

    /// In one of these lines. With the same `variety` all game, a bot goes through them in turn.
    pub(crate) fn worded(self, lines: [&'static str; 4], ply: u8, variety: u32) -> Comment {
        let choice = variety as usize % lines.len() + usize::from(ply / 2);
        Comment { kind: self, text: lines[choice % lines.len()] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Comment {
    pub kind: CommentKind,
    pub text: &'static str,
}
