use std::{
    error::Error,
    fmt::{Debug, Display},
};

use super::AnyRules;
use crate::{
    common::{Mark, State, training::Topic},
    four::{self, FourInARow},
    three::{self, Rules},
};

/// Rules that a series can be played under.
pub trait Playable: Copy + Debug + Display + Eq + Into<AnyRules> + Send + Sync + 'static {
    type Game: State + Send + Sync + 'static;
    type Misread: Error;
    /// Its kinds of puzzle.
    type Theme: Topic;

    const EVERY: &[Self];
    const USUAL: Self;

    fn new_game(self, first: Mark) -> Self::Game;

    /// Reads the moves that a game prints as.
    fn read_game(self, moves: &str, first: Mark) -> Result<Self::Game, Self::Misread>;

    /// The same rules as this type, if they are of its game.
    fn narrowed(rules: AnyRules) -> Option<Self> {
        Self::EVERY.iter().copied().find(|&own| own.into() == rules)
    }
}

pub(super) type Move<R> = <<R as Playable>::Game as State>::Move;
pub(super) type Illegal<R> = <<R as Playable>::Game as State>::Illegal;

impl Playable for Rules {
    type Game = three::Game;
    type Misread = three::notation::MovesError;
    type Theme = three::training::Theme;

    const EVERY: &[Self] = Self::ALL;
    const USUAL: Self = Self::Classic;

    fn new_game(self, first: Mark) -> three::Game {
        three::Game::new(self, first)
    }

    fn read_game(self, moves: &str, first: Mark) -> Result<three::Game, Self::Misread> {
        three::notation::read_game(moves, self, first)
    }
}

impl Playable for FourInARow {
    type Game = four::Game;
    type Misread = four::notation::MovesError;
    type Theme = four::training::Theme;

    const EVERY: &[Self] = &[Self];
    const USUAL: Self = Self;

    fn new_game(self, first: Mark) -> four::Game {
        four::Game::new(first)
    }

    fn read_game(self, moves: &str, first: Mark) -> Result<four::Game, Self::Misread> {
        four::notation::read_game(moves, first)
    }
}
