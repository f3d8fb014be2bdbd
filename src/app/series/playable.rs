use std::fmt::Debug;

use crate::{
    common::{Mark, State},
    three::{Game, Rules},
};

/// Rules that a series can be played under.
pub trait Playable: Copy + Debug + Eq {
    type Game: State;

    fn new_game(self, first: Mark) -> Self::Game;
}

pub(super) type Move<R> = <<R as Playable>::Game as State>::Move;
pub(super) type Illegal<R> = <<R as Playable>::Game as State>::Illegal;

impl Playable for Rules {
    type Game = Game;

    fn new_game(self, first: Mark) -> Game {
        Game::new(self, first)
    }
}
