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
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

/// What a match is played under.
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

    pub fn seat(self, mark: Mark) -> Seat {
        if mark == self.host { Seat::Host } else { Seat::Guest }
    }

    /// The terms under which this seat has this mark.
    pub fn giving(rules: AnyRules, seat: Seat, mark: Mark) -> Self {
        Self { rules, host: if seat == Seat::Host { mark } else { !mark } }
    }

    /// Its place in [`Self::ALL`].
    pub(super) fn place(self) -> u8 {
        Self::ALL.iter().take_while(|&&other| other != self).count() as u8
    }

    /// Its place as a letter from `a`, which a history cannot mistake for a move.
    pub(super) fn letter(self) -> char {
        char::from(b'a' + self.place())
    }

    pub(super) fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.get(usize::from(letter.checked_sub(b'a')?)).copied()
    }

    /// From a field that holds only its letter.
    pub(super) fn read(field: &str) -> Option<Self> {
        if let &[letter] = field.as_bytes() { Self::of_letter(letter) } else { None }
    }

    /// The match of this number, from 0, before its first move.
    pub(super) fn new_game(self, number: usize) -> AnyGame {
        self.rules.new_game(self.mark(Seat::ALL[number % 2]))
    }
}
