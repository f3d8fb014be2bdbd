use super::{CommentKind, Player, voices};
use crate::{
    common::{Mark, Outcome},
    three::{Turn, tactics::winning_squares},
};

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
