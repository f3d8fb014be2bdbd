//! What the bots say. A line may claim only what its kind proves: a block may leave another
//! threat standing, a fork may come too late, and a draw may have been anyone's to win.

use serde::Serialize;

use super::Player;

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

pub(super) fn lines(player: Player, kind: CommentKind) -> Option<[&'static str; 4]> {
    match player {
        Player::Ash => Some(ash(kind)),
        Player::Rook => Some(rook(kind)),
        Player::Queen => Some(queen(kind)),
        Player::Random | Player::Steps | Player::Perfect => None,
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
        CommentKind::Fork => [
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
        CommentKind::Fork => [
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
        CommentKind::Fork => [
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
