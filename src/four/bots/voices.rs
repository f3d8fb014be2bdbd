//! What the bots say. A line may claim only what its kind proves: a block may leave another
//! threat standing, a fork or a stack may come too late, and a draw may have been anyone's to win.

use super::player::Player;
use crate::{
    common::{
        Mark,
        comment::{Comment, CommentKind},
    },
    four::{
        rules::Turn,
        tactics::{stacks, threats},
    },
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
            Self::Level(_) => ladder(kind),
            Self::Random | Self::Perfect => return None,
        };
        Some(kind.worded(lines, turn.before.ply(), variety))
    }
}

fn prove(bot: Mark, Turn { before, column, after }: Turn) -> Option<CommentKind> {
    match after.outcome() {
        Some(outcome) => Some(CommentKind::of_ending(outcome, bot)),
        None if before.turn() != bot => None,
        None if threats(after, bot).len() >= 2 => Some(CommentKind::Fork),
        None if threats(before, !bot).columns().contains(column) => Some(CommentKind::Block),
        None => (stacks(after, bot).0 & !stacks(before, bot).0 != 0).then_some(CommentKind::Stack),
    }
}

/// Eager, and surprised by everything.
fn ash(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "Ooh, you could have won there. Plop!",
            "I saw that one! I actually saw it!",
            "Hey, that was nearly four in a row!",
            "Blocked! Did you see me block?",
        ],
        CommentKind::Fork => [
            "Wait, is that a fork? I made a fork!",
            "Look, look! More than one threat!",
            "This column or that one? It's a fork!",
            "So this is what a fork feels like!",
        ],
        CommentKind::Stack => [
            "A winning place on top of a winning place!",
            "Is that a stack? I think that's a stack!",
            "Two winning places, like bunk beds!",
            "I made a stack! Is that good?",
        ],
        CommentKind::Win => [
            "I won? I won!",
            "One, two, three, four! That's a line!",
            "Yes! Can we do that again?",
            "A whole line, and it's mine!",
        ],
        CommentKind::Loss => [
            "Oh! You won. That was fun, though!",
            "Whoa, four in a row. Teach me?",
            "Aw, you got me. Again, again!",
            "That's a lovely line. Wish it were mine!",
        ],
        CommentKind::Draw => [
            "A draw! So nobody has to be sad.",
            "We filled it right to the top!",
            "Forty-two discs and no line. High five!",
            "A draw? I'll take it!",
        ],
    }
}

/// A sentry, who speaks in reports.
fn rook(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "Halt. That line is closed.",
            "Threat sighted. Place taken.",
            "You had three. The fourth place is mine.",
            "One gate shut.",
        ],
        CommentKind::Fork => [
            "Fork in place.",
            "I attack on more than one front.",
            "A fork. One guard cannot cover it.",
            "Left flank, right flank. That is a fork.",
        ],
        CommentKind::Stack => [
            "Stack in place.",
            "Two winning places, one tower.",
            "A post below and a post above. That is a stack.",
            "Stack built. Watch the columns.",
        ],
        CommentKind::Win => [
            "Line complete. The field is mine.",
            "Four in formation. Victory.",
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
            "Seven columns full. Nothing to report.",
            "A truce, then.",
        ],
    }
}

/// Gracious, and in no hurry.
fn queen(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "That column would have suited you, I believe.",
            "A charming threat. Declined.",
            "Not there, my dear.",
            "That would have made four. How bold.",
        ],
        CommentKind::Fork => [
            "A fork. Do take your time.",
            "Why make just one threat?",
            "One disc cannot block all of that, I fear.",
            "I have laid the table. Here is the fork.",
        ],
        CommentKind::Stack => [
            "A stack. One does like a second storey.",
            "One winning place, and another above it.",
            "Upstairs, downstairs. That is a stack.",
            "I have a stack. I leave you to find it.",
        ],
        CommentKind::Win => [
            "Four in a row. Thank you for the dance.",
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
            "A full board, and neither of us yields.",
            "Drawn. How civilised.",
        ],
    }
}

/// A cheerful climbing partner. The lowest levels block by luck, so no line says that it saw anything.
fn ladder(kind: CommentKind) -> [&'static str; 4] {
    match kind {
        CommentKind::Block => [
            "That place would have won for you.",
            "One more step and you had four. Blocked.",
            "That foothold is taken.",
            "There goes a threat of yours.",
        ],
        CommentKind::Fork => [
            "A fork: more than one way up.",
            "That is a fork. Look for the move that allowed it.",
            "One disc cannot block all of this fork.",
            "The path forks here.",
        ],
        CommentKind::Stack => [
            "A stack: one winning place a rung above another.",
            "Two winning places, rung over rung.",
            "That is a stack. Mind your step.",
            "I have a stack. Can you see where?",
        ],
        CommentKind::Win => [
            "Four in a row. Catch your breath and try again.",
            "That one is mine. Shall we go again?",
            "My line. Everybody slips sometimes.",
            "There is my line of four.",
        ],
        CommentKind::Loss => [
            "Four in a row. Well climbed!",
            "Your line, and your match.",
            "You made four. Nicely done.",
            "That one is yours.",
        ],
        CommentKind::Draw => [
            "A draw. Neither of us slipped off.",
            "Right to the top, and no line.",
            "A full board. Level pegging.",
            "Drawn. One more?",
        ],
    }
}
