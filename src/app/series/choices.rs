use super::{AnyRules, Playable};
use crate::{
    common::{Mark, Opponent},
    three::Rules,
};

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

impl<R: Playable> Choices<R> {
    pub fn widened(self) -> Choices<AnyRules>
    where
        R: Into<AnyRules>,
    {
        Choices { opponent: self.opponent, rules: self.rules.into(), mark: self.mark }
    }

    /// The same choices as this type, if they are of its game.
    pub fn narrowed(Choices { opponent, rules, mark }: Choices<AnyRules>) -> Option<Self> {
        Some(Self { opponent, rules: R::named(rules.name())?, mark })
    }
}

impl<R: Playable> Default for Choices<R> {
    fn default() -> Self {
        Self { opponent: Opponent::Ash, rules: R::USUAL, mark: Mark::X }
    }
}
