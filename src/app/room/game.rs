//! What is played in a room, and by whom.

use std::ops::Not;

use crate::{
    common::{Mark, Outcome, State},
    four::{self, Column},
    three::{self, Rules, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    /// The seat that makes this ply of this match, both counted from 0.
    pub(super) const fn at(number: usize, ply: usize) -> Self {
        Self::ALL[(number + ply) % 2]
    }
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    Three(Rules),
    Four,
}

/// What the host chose. It holds for every match in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub variant: Variant,
    /// The host's mark.
    pub host: Mark,
}

impl Terms {
    /// A room's id starts with a place in this list, so add only to its end.
    pub const ALL: [Self; 6] = [
        Self { variant: Variant::Three(Rules::Classic), host: Mark::X },
        Self { variant: Variant::Three(Rules::Classic), host: Mark::O },
        Self { variant: Variant::Three(Rules::Vanishing), host: Mark::X },
        Self { variant: Variant::Three(Rules::Vanishing), host: Mark::O },
        Self { variant: Variant::Four, host: Mark::X },
        Self { variant: Variant::Four, host: Mark::O },
    ];

    pub fn mark(self, seat: Seat) -> Mark {
        if seat == Seat::Host { self.host } else { !self.host }
    }

    /// The match of this number, from 0, before its first move.
    pub(super) fn new_game(self, number: usize) -> AnyGame {
        let first = self.mark(Seat::at(number, 0));
        match self.variant {
            Variant::Three(rules) => AnyGame::Three(three::Game::new(rules, first)),
            Variant::Four => AnyGame::Four(four::Game::new(first)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Three(three::Game),
    Four(four::Game),
}

/// The same call of [`State`], whichever the game.
macro_rules! either {
    ($any:expr, $game:ident => $call:expr) => {
        match $any {
            AnyGame::Three($game) => $call,
            AnyGame::Four($game) => $call,
        }
    };
}

impl AnyGame {
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, game => State::outcome(game))
    }

    pub fn turn(&self) -> Mark {
        either!(self, game => State::turn(game))
    }

    pub fn plies(&self) -> usize {
        either!(self, game => State::moves(game).len())
    }

    /// Plays the square or column of this number, if that is legal.
    pub(super) fn play(&mut self, number: u8) -> Option<()> {
        match self {
            Self::Three(game) => State::play(game, Square::new(number)?).ok(),
            Self::Four(game) => State::play(game, Column::new(number)?).ok(),
        }
    }
}
