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
    /// The same for all choices that share a tally.
    pub(super) const fn tally_key(self) -> (Opponent, R) {
        (self.opponent.kind(), self.rules)
    }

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

/// Which choices a player has just changed. The others follow the match that is returned to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picked {
    pub opponent: bool,
    pub mark: bool,
}

impl Picked {
    /// What differs between two sets of choices.
    pub fn between<R>(one: &Choices<R>, other: &Choices<R>) -> Self {
        Self {
            opponent: one.opponent.kind() != other.opponent.kind(),
            mark: one.mark != other.mark,
        }
    }

    pub const fn any(self) -> bool {
        self.opponent || self.mark
    }

    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self { opponent: self.opponent || other.opponent, mark: self.mark || other.mark }
    }

    /// What was picked as it is wanted, and the rest as it was.
    pub(crate) fn apply<R>(self, wanted: Choices<R>, was: Choices<R>) -> Choices<R> {
        let opponent = if self.opponent { wanted.opponent } else { was.opponent };
        Choices { opponent, mark: if self.mark { wanted.mark } else { was.mark }, ..was }
    }
}
