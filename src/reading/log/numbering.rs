//! Where a file's numbers start. One answer serves all its games.

use std::{fmt, str::FromStr};

use super::logged::{Logged, Place};

/// How many games wait for the numbering to be decided: when some show it, and when none does.
const VOTERS: usize = 200;
const MOST_WAITING: usize = 20_000;

/// Where the numbers of squares, rows and columns start. It parses from `0` or `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// As most programs count.
    FromZero = 0,
    /// As people count.
    FromOne = 1,
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}

/// The text was neither `0` nor `1`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("numbering starts from 0 or from 1")]
#[non_exhaustive]
pub struct ParseNumberingError;

impl FromStr for Numbering {
    type Err = ParseNumberingError;

    fn from_str(text: &str) -> Result<Self, ParseNumberingError> {
        match text {
            "0" => Ok(Self::FromZero),
            "1" => Ok(Self::FromOne),
            _ => Err(ParseNumberingError),
        }
    }
}

/// Decides the numbering by what most games show: a 0, or else the highest number.
#[derive(Clone, Debug)]
pub struct Vote {
    pub numbering: Option<Numbering>,
    pub is_given: bool,
    /// Counting from 1, the highest number that a move of each kind can have.
    highest: fn(Place) -> u8,
    /// How many games were waiting when they were last counted.
    counted: usize,
}

impl Vote {
    pub fn new(given: Option<Numbering>, highest: fn(Place) -> u8) -> Self {
        Self { numbering: given, is_given: given.is_some(), highest, counted: 0 }
    }

    /// Whether this many records need wait no longer for the games among them to decide.
    pub fn is_due<'a>(&mut self, waiting: usize, games: impl Iterator<Item = &'a Logged>) -> bool {
        if self.numbering.is_none() && waiting >= self.counted + VOTERS {
            self.counted = waiting;
            self.count(games);
        }
        self.numbering.is_some() || waiting >= MOST_WAITING
    }

    /// Counts for the last time, and says whether the games need a numbering and show none.
    pub fn is_tied<'a>(&mut self, mut games: impl Iterator<Item = &'a Logged> + Clone) -> bool {
        self.counted = 0;
        self.count(games.clone());
        self.numbering.is_none() && games.any(Logged::is_numbered)
    }

    fn count<'a>(&mut self, games: impl Iterator<Item = &'a Logged>) {
        let mut lead = 0_i64;
        for game in games.take_while(|_| self.numbering.is_none()).filter(|game| !game.is_ours) {
            let has = |number: &dyn Fn(Place) -> u8| {
                game.moves
                    .iter()
                    .flatten()
                    .any(|&place| place.numbers().any(|n| n == number(place)))
            };
            lead += i64::from(has(&self.highest)) - i64::from(has(&|_| 0));
        }
        if lead != 0 {
            self.numbering = Some(if lead < 0 { Numbering::FromZero } else { Numbering::FromOne });
        }
    }
}
