use serde::Serialize;

use super::{Player, voices};
use crate::{Mark, Outcome, Turn, tactics::winning_squares};

/// The fact that a comment rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CommentKind {
    /// The bot's move took one of its opponent's winning squares.
    Block,
    /// After its move the bot has at least two winning squares, and the game goes on.
    Fork,
    /// The bot has just won.
    Win,
    /// The bot has just lost.
    Loss,
    /// The game has just been drawn.
    Draw,
}

/// Something that a bot says. It is proved first and worded second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comment {
    /// What was proved.
    pub kind: CommentKind,
    /// How the bot puts it.
    pub text: &'static str,
}

impl Player {
    /// What this bot, playing `mark`, says after a move by either side, if anything.
    ///
    /// `variety` chooses among its lines. Within one game, pass the same number each time:
    /// the bot then goes through its lines in turn. Only Ash, Rook and Queen speak.
    #[doc(hidden)]
    pub fn comment(self, mark: Mark, turn: Turn, variety: u32) -> Option<Comment> {
        let kind = prove(mark, turn)?;
        let lines = voices::lines(self, kind)?;
        let choice = variety % lines.len() as u32 + u32::from(turn.before.ply() / 2);
        Some(Comment { kind, text: lines[choice as usize % lines.len()] })
    }
}

fn prove(bot: Mark, Turn { before, square, after }: Turn) -> Option<CommentKind> {
    match after.outcome() {
        Some(Outcome::Won(winner)) if winner == bot => Some(CommentKind::Win),
        Some(Outcome::Won(_)) => Some(CommentKind::Loss),
        Some(Outcome::Draw) => Some(CommentKind::Draw),
        None if before.turn() != bot => None,
        None if winning_squares(after, bot).len() >= 2 => Some(CommentKind::Fork),
        None => winning_squares(before, !bot).contains(square).then_some(CommentKind::Block),
    }
}
