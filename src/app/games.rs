//! The one list of the games. Whatever has to choose between them at run time does so here.

use std::{any::Any, collections::HashSet, fmt};

pub use crate::common::game::*;
use crate::{
    common::{Mark, Opponent, Outcome},
    four::{self, FourInARow},
    three::{self, Rules},
};

/// A rule set of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnyRules {
    Three(Rules),
    Four,
}

/// A game so far, under any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Three(three::Game),
    Four(four::Game),
}

/// Evaluates an expression with an [`AnyRules`] as its game's own type of rules.
#[macro_export]
#[doc(hidden)]
macro_rules! with_rules {
    ($any:expr, $rules:ident => $answer:expr) => {
        match $any {
            $crate::app::games::AnyRules::Three($rules) => $answer,
            $crate::app::games::AnyRules::Four => {
                let $rules = $crate::four::FourInARow;
                $answer
            }
        }
    };
}

/// Evaluates an expression with an [`AnyGame`] as its game's own type of history.
/// `game under R => …` also names the type of its rules.
#[macro_export]
#[doc(hidden)]
macro_rules! with_game {
    ($any:expr, $game:ident $(under $rules:ident)? => $answer:expr) => {
        match $any {
            $crate::app::games::AnyGame::Three($game) => {
                $(type $rules = $crate::Rules;)?
                $answer
            }
            $crate::app::games::AnyGame::Four($game) => {
                $(type $rules = $crate::four::FourInARow;)?
                $answer
            }
        }
    };
}

/// Puts a game's rules and history into the two enums.
macro_rules! enlist {
    ($variant:ident, $game:ty, $rules:tt: $own:ty => $any:expr) => {
        impl From<$own> for AnyRules {
            fn from($rules: $own) -> Self {
                $any
            }
        }

        impl From<$game> for AnyGame {
            fn from(game: $game) -> Self {
                Self::$variant(game)
            }
        }
    };
}

enlist!(Three, three::Game, rules: Rules => Self::Three(rules));
enlist!(Four, four::Game, _: FourInARow => Self::Four);

impl AnyRules {
    /// The id of a room rests on this order, so add only to its end.
    pub const ALL: [Self; 3] =
        [Self::Three(Rules::Classic), Self::Three(Rules::Vanishing), Self::Four];

    /// What commands and links mean when they name no rules.
    pub const DEFAULT: Self = Self::ALL[0];

    /// The lower-case name used in commands, links and saved data.
    pub fn name(self) -> &'static str {
        with_rules!(self, rules => Playable::name(rules))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// Each game, as its usual rule set.
    pub fn games() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|rules| rules.game() == *rules)
    }

    /// The game that these rules belong to, as its usual rule set.
    pub fn game(self) -> Self {
        const fn usual<R: Playable>(_: R) -> R {
            R::USUAL
        }
        with_rules!(self, rules => usual(rules).into())
    }

    /// What links and stored names call that game. They leave the default one unnamed.
    pub fn game_name(self) -> Option<&'static str> {
        (self.game() != Self::DEFAULT).then(|| self.game().name())
    }

    /// The rules in two sentences.
    pub fn summary(self) -> &'static str {
        with_rules!(self, rules => Playable::summary(rules))
    }

    /// One true line about playing this opponent.
    pub fn description(self, opponent: Opponent) -> &'static str {
        with_rules!(self, rules => rules.description(opponent))
    }

    pub fn has_opponent(self, opponent: Opponent) -> bool {
        with_rules!(self, rules => rules.has_opponent(opponent))
    }

    /// The lower-case names of the built-in players.
    pub fn players(self) -> Vec<&'static str> {
        with_rules!(self, rules => rules.players())
    }

    /// Whether there are few enough positions to go through them all.
    pub fn is_enumerable(self) -> bool {
        const fn of<R: Solved>(_: R) -> bool {
            R::IS_ENUMERABLE
        }
        with_rules!(self, rules => of(rules))
    }

    /// The names of the built-in players of every game, each once.
    pub fn all_players() -> Vec<&'static str> {
        let (mut names, mut seen) = (Self::ALL.map(Self::players).concat(), HashSet::new());
        names.retain(|&name| seen.insert(name));
        names
    }

    pub fn new_game(self, first: Mark) -> AnyGame {
        with_rules!(self, rules => rules.new_game(first).into())
    }
}

impl fmt::Display for AnyRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_rules!(*self, rules => rules.fmt(f))
    }
}

impl AnyGame {
    /// The game as its own type, if that is `G`.
    pub fn narrowed<G: Ruled>(&self) -> Option<G> {
        with_game!(self, game => (game as &dyn Any).downcast_ref().cloned())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }

    pub fn turn(&self) -> Mark {
        with_game!(self, game => game.turn())
    }

    pub fn plies(&self) -> usize {
        with_game!(self, game => game.moves().len())
    }

    /// Plays the move of this number, or says why it cannot be played.
    pub fn play(&mut self, number: u8) -> Result<(), String> {
        fn play<G: Ruled>(game: &mut G, number: u8) -> Result<(), String> {
            let choice = G::Rules::numbered(number).ok_or_else(|| G::Rules::no_such_move(number));
            game.play(choice?).map_err(|cause| cause.to_string())
        }
        with_game!(self, game => play(game, number))
    }
}
