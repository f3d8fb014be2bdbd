//! What is played in a room, and by whom.

use std::ops::Not;

use crate::{
    app::games::{AnyGame, AnyRules},
    common::Mark,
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

/// What the host chose. It holds for every match in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub rules: AnyRules,
    /// The host's mark.
    pub host: Mark,
}

impl Terms {
    /// A room's id starts with a place in this list: each rule set with X as host, and then with O.
    pub const ALL: [Self; 2 * AnyRules::ALL.len()] = {
        let (mut all, mut place) = ([Self { rules: AnyRules::DEFAULT, host: Mark::X }; _], 0);
        while place < 2 * AnyRules::ALL.len() {
            all[place] = Self { rules: AnyRules::ALL[place / 2], host: Mark::ALL[place % 2] };
            place += 1;
        }
        all
    };

    pub fn mark(self, seat: Seat) -> Mark {
        if seat == Seat::Host { self.host } else { !self.host }
    }

    /// The match of this number, from 0, before its first move.
    pub(super) fn new_game(self, number: usize) -> AnyGame {
        self.rules.new_game(self.mark(Seat::at(number, 0)))
    }
}
