//! What the bots say. A line may claim only what its kind proves: a block may leave another
//! threat standing, a fork may come too late, and a draw may have been anyone's to win.

use super::Player;
use crate::{
    common::{
        Mark,
        comment::{Comment, CommentKind},
    },
    three::{Turn, tactics::winning_squares},
};

impl Player {
    /// What this bot, playing `mark`, says after a move by either side, if anything.
    #[doc(hidden)]
    pub fn comment(self, mark: Mark, turn: Turn, variety: u32) -> Option<Comment> {
        let kind = prove(mark, turn)?;
        let lines = match self {
            Self::Ash => ash(kind),
            Self::Rook => rook(kind),
            Self::Queen => queen(kind),
            Self::Random | Self::Steps | Self::Perfect => return None,
        };
        Some(kind.worded(lines, turn.before.ply(), variety))
    }
}

fn prove(bot: Mark, Turn { before, square, after }: Turn) -> Option<CommentKind> {
    match after.outcome() {
        Some(outcome) => Some(CommentKind::of_ending(outcome, bot)),
        None if before.turn() != bot => None,
        None if winning_squares(after, bot).len() >= 2 => Some(CommentKind::Fork),
        None => winning_squares(before, !bot).contains(square).then_some(CommentKind::Block),
    }
}

/// Eager, and surprised by everything.
fn ash(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "Ooh, you could have won there. Mine now!",
            "I saw that one! I actually saw it!",
            "Hey, that was nearly three in a row!",
            "Blocked! Did you see me block?",
        ],
        CommentKind::Fork | CommentKind::Stack => [
            "Wait, is that a fork? I made a fork!",
            "Look, look! More than one threat!",
            "A fork! I'm as surprised as you are.",
            "So this is what a fork feels like!",
        ],
        CommentKind::Win => [
            "I won? I won!",
            "Three in a row! That's the good thing, right?",
            "Yes! Can we do that again?",
            "A whole line, and it's mine!",
        ],
        CommentKind::Loss => [
            "Oh! You won. That was fun, though!",
            "Whoa, three in a row. Teach me?",
            "Aw, you got me. Again, again!",
            "That's a lovely line. Wish it were mine!",
        ],
        CommentKind::Draw => [
            "A draw! So nobody has to be sad.",
            "No lines for anyone. Another go?",
            "We tied! High five!",
            "A draw? I'll take it!",
        ],
    }
}

/// A sentry, who speaks in reports.
fn rook(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "Halt. That line is closed.",
            "Threat sighted. Square taken.",
            "You wanted that square. I hold it.",
            "One gate shut.",
        ],
        CommentKind::Fork | CommentKind::Stack => [
            "Fork in place.",
            "I attack on more than one front.",
            "A fork. One guard cannot cover it.",
            "Left flank, right flank. That is a fork.",
        ],
        CommentKind::Win => [
            "Line complete. The field is mine.",
            "Three in formation. Victory.",
            "Objective taken.",
            "Match won. Back to my post.",
        ],
        CommentKind::Loss => [
            "The wall is breached. Well fought.",
            "Your line. I concede.",
            "Defeat noted. I will rebuild.",
            "You got through. I salute you.",
        ],
        CommentKind::Draw => [
            "A draw. Both walls stand.",
            "No line on either side. Stand down.",
            "Drawn. Nothing to report.",
            "A truce, then.",
        ],
    }
}

/// Gracious, and in no hurry.
fn queen(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "You had plans for that square, I believe.",
            "A charming threat. Declined.",
            "Not there, my dear.",
            "That would have made three. How bold.",
        ],
        CommentKind::Fork | CommentKind::Stack => [
            "A fork. Do take your time.",
            "Why make just one threat?",
            "One move cannot block all of that, I fear.",
            "I have laid the table. Here is the fork.",
        ],
        CommentKind::Win => [
            "Three in a row. Thank you for the dance.",
            "The match is mine. Do call again.",
            "And there is my line.",
            "A win for the crown.",
        ],
        CommentKind::Loss => [
            "You have beaten me. I shall remember it.",
            "Your line, and your match. I bow.",
            "The crown is yours, for now.",
            "Defeated. How very refreshing.",
        ],
        CommentKind::Draw => [
            "A draw. You may keep your head.",
            "Honours even. Shall we go again?",
            "Neither of us yields. A draw.",
            "Drawn. How civilised.",
        ],
    }
}
