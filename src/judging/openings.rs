//! The first moves of games between bots, without which two that use no chance would play the same
//! two games for ever.

use std::collections::HashSet;

use super::{casual::play_on, games::started_by, referee::Referee};
use crate::common::{Mark, Prospect, Rng, Ruled, Solved};

/// After so many draws in a row that bring nothing new, there are taken to be no more.
const FRUITLESS_DRAWS: u32 = 2000;
const MOST: usize = 5000;

/// Different openings of one length, each for a pair of games. There is at least one.
#[derive(Clone)]
pub struct Openings<Game>(Vec<Game>);

impl<Game: Ruled> Openings<Game> {
    /// The empty board alone.
    pub fn none(rules: Game::Rules) -> Self {
        Self(vec![Game::new(rules, Mark::X)])
    }

    /// Enough for this many games, or all that there are, unless no game goes on after so many
    /// plies. Those that best play would draw come first, since they favour neither side.
    pub fn draw<R: Solved<Game = Game>>(
        referee: &mut Referee<R>,
        plies: u8,
        games: u32,
        seed: u64,
    ) -> Option<Self> {
        let (mut rng, wanted) = (Rng::new(seed), (games.div_ceil(2) as usize).clamp(1, MOST));
        let (mut even, mut uneven, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        while even.len() < wanted
            && let Some(game) = (0..FRUITLESS_DRAWS)
                .filter_map(|_| play_on::<R>(referee.start(), plies.into(), &mut rng))
                .find(|game| seen.insert(game.position()))
        {
            if referee.prospect(&game) == Prospect::Draw { &mut even } else { &mut uneven }
                .push(game);
        }
        even.append(&mut uneven);
        even.truncate(wanted);
        (!even.is_empty()).then_some(Self(even))
    }

    pub fn plies(&self) -> usize {
        self.0[0].moves().len()
    }

    /// How a game begins, counting from 0. Games 0 and 1 share their moves, and so on.
    pub fn of_game(&self, number: u32, first: Mark) -> Game {
        started_by(first, &self.0[number as usize / 2 % self.0.len()])
    }
}
