use crate::{
    common::{Mark, Opponent},
    three::{Rules, bots::Player},
};

impl Opponent {
    /// The bot that makes this opponent's moves.
    pub const fn bot(self) -> Option<Player> {
        match self {
            Self::Ash => Some(Player::Ash),
            Self::Rook => Some(Player::Rook),
            Self::Queen => Some(Player::Queen),
            Self::Friend | Self::Remote => None,
        }
    }

    /// One true line about playing this opponent.
    pub const fn description(self, rules: Rules) -> &'static str {
        match (self, rules) {
            (Self::Ash, _) => "Easy. Misses one block in three.",
            (Self::Rook, Rules::Classic) => "Medium. Always blocks, but a fork can catch it.",
            (Self::Rook, Rules::Vanishing) => "Medium. Always blocks, but may not look far ahead.",
            (Self::Queen, Rules::Classic) => "Hard. Never loses, and sets traps.",
            (Self::Queen, Rules::Vanishing) => "Hard. Wins every match that she starts.",
            (Self::Friend, _) => "Take turns on this device.",
            (Self::Remote, _) => "Send an invitation, and play live on two devices.",
        }
    }
}

/// What a person picks before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices<R = Rules> {
    pub opponent: Opponent,
    pub rules: R,
    /// The person's mark against a bot.
    pub mark: Mark,
}

impl<R> Choices<R> {
    /// The side that starts the first match, and whose wins come first in the tally.
    pub fn own_mark(self) -> Mark {
        if self.opponent == Opponent::Friend { Mark::X } else { self.mark }
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self { opponent: Opponent::Ash, rules: Rules::Classic, mark: Mark::X }
    }
}
