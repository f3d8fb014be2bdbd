use std::fmt;

use super::{
    game::{Seat, Terms},
    limits,
};
use crate::app::games::AnyGame;

/// The most plies that a match of any game can last.
const LONGEST_MATCH: usize = crate::three::Rules::Vanishing.ply_limit() as usize;

/// Every match of a room so far. It is always legal, and only its last match can be unfinished.
///
/// It prints as a digit for each move with `/` between matches, `14253/51`, or as `-` when empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLog {
    terms: Terms,
    moves: String,
    current: AnyGame,
}

impl MatchLog {
    pub fn new(terms: Terms) -> Self {
        Self { terms, moves: String::new(), current: terms.new_game(0) }
    }

    /// Replays the text through the rules.
    pub fn read(text: &str, terms: Terms) -> Option<Self> {
        let mut history = Self::new(terms);
        if text != "-" {
            let mut number = 0;
            for step in text.bytes() {
                if step == b'/' {
                    number += 1;
                    history.begin(number)?;
                } else {
                    history.play(step.checked_sub(b'0')?)?;
                }
            }
        }
        Some(history).filter(|_| !text.is_empty())
    }

    /// The match on the board.
    pub fn game(&self) -> &AnyGame {
        &self.current
    }

    /// How many matches have begun.
    pub fn matches(&self) -> usize {
        self.moves.matches('/').count() + 1
    }

    /// Each match, the first first.
    pub fn games(&self) -> impl Iterator<Item = AnyGame> {
        self.moves.split('/').enumerate().filter_map(|(number, moves)| {
            let mut game = self.terms.new_game(number);
            moves.bytes().try_for_each(|digit| game.play(digit - b'0')).ok().map(|()| game)
        })
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.current.outcome().is_none() && self.current.turn() == self.terms.mark(seat)
    }

    /// Whether the match is over, and the limit leaves room for another.
    pub fn can_go_on(&self) -> bool {
        self.current.outcome().is_some() && self.moves.len() + LONGEST_MATCH < limits::HISTORY
    }

    /// Plays the square or column of this number, if that is legal.
    pub fn play(&mut self, number: u8) -> Option<()> {
        self.current.play(number).ok()?;
        self.moves.push(char::from(b'0' + number));
        Some(())
    }

    pub(super) fn begin_next(&mut self) -> Option<()> {
        self.begin(self.matches())
    }

    fn begin(&mut self, number: usize) -> Option<()> {
        self.can_go_on().then(|| {
            self.moves.push('/');
            self.current = self.terms.new_game(number);
        })
    }

    pub(super) fn moves(&self) -> &str {
        &self.moves
    }

    /// Whether it is the other, or goes on from it.
    pub fn includes(&self, other: &Self) -> bool {
        self.moves.starts_with(&other.moves)
    }

    /// The move with which a longer history goes on from this one.
    pub(super) fn next_in(&self, longer: &Self) -> Option<u8> {
        longer.moves.strip_prefix(&self.moves)?.bytes().next()?.checked_sub(b'0')
    }

    /// The moves up to and including the last that this seat made.
    pub fn through_last_of(&self, seat: Seat) -> &str {
        let (mut number, mut ply, mut end) = (0, 0, 0);
        for (place, step) in self.moves.bytes().enumerate() {
            if step == b'/' {
                (number, ply) = (number + 1, 0);
            } else {
                end = if Seat::at(number, ply) == seat { place + 1 } else { end };
                ply += 1;
            }
        }
        &self.moves[..end]
    }
}

impl fmt::Display for MatchLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.moves.is_empty() { "-" } else { &self.moves })
    }
}
