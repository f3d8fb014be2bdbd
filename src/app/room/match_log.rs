use std::fmt;

use super::{
    game::{Seat, Terms},
    limits,
};
use crate::app::games::AnyGame;

/// The most plies that a match of any game can last.
const LONGEST_MATCH: usize = crate::three::Rules::Vanishing.ply_limit() as usize;

/// Every match of a room so far. It is always legal.
///
/// It prints as a character for each step, `14253/51e44`, or as `-` when empty. A digit is a move.
/// `/` begins the next match. A letter does so under other [`Terms`], and if the match on the
/// board is unfinished, the new one takes its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLog {
    first_terms: Terms,
    steps: String,
    terms: Terms,
    /// That of the match on the board, from 0.
    number: usize,
    current: AnyGame,
    /// For each seat, how many steps lead up to and include its last move.
    moved_through: [usize; 2],
    /// The same for the last change of terms.
    changed_through: usize,
}

impl MatchLog {
    pub fn new(terms: Terms) -> Self {
        Self {
            first_terms: terms,
            steps: String::new(),
            terms,
            number: 0,
            current: terms.new_game(0),
            moved_through: [0; 2],
            changed_through: 0,
        }
    }

    /// Replays the text through the rules, starting under these terms.
    pub fn read(text: &str, terms: Terms) -> Option<Self> {
        let mut history = Self::new(terms);
        if text != "-" {
            text.bytes().try_for_each(|step| history.take(step))?;
        }
        Some(history).filter(|_| !text.is_empty())
    }

    fn take(&mut self, step: u8) -> Option<()> {
        match step {
            b'/' => self.begin_next(),
            b'0'..=b'9' => self.play(step - b'0'),
            letter => self.change(Terms::of_letter(letter)?),
        }
    }

    /// The match on the board.
    pub fn game(&self) -> &AnyGame {
        &self.current
    }

    /// Those of the match on the board.
    pub const fn terms(&self) -> Terms {
        self.terms
    }

    /// How many matches are finished or on the board.
    pub const fn matches(&self) -> usize {
        self.number + 1
    }

    /// Each finished match, the first first, with the steps through the guest's last move in it.
    pub fn finished(&self) -> impl Iterator<Item = (Terms, AnyGame, &str)> {
        let mut replay = Self::new(self.first_terms);
        self.steps.bytes().filter_map(move |step| {
            replay.take(step)?;
            replay.current.outcome()?;
            let steps = &self.steps[..replay.moved_through[Seat::Guest as usize]];
            Some((replay.terms, replay.current.clone(), steps))
        })
    }

    pub fn finished_count(&self) -> usize {
        self.number + usize::from(self.current.outcome().is_some())
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        self.current.outcome().is_none() && self.current.turn() == self.terms.mark(seat)
    }

    pub const fn has_move_of(&self, seat: Seat) -> bool {
        self.moved_through[seat as usize] > 0
    }

    /// Whether the limit leaves room for another match.
    pub const fn has_space(&self) -> bool {
        self.steps.len() + LONGEST_MATCH < limits::HISTORY
    }

    /// Whether the match is over, and another can follow.
    pub fn can_go_on(&self) -> bool {
        self.current.outcome().is_some() && self.has_space()
    }

    /// Plays the square or column of this number, if that is legal.
    pub fn play(&mut self, number: u8) -> Option<()> {
        let seat = self.terms.seat(self.current.turn());
        self.current.play(number).ok()?;
        self.steps.push(char::from(b'0' + number));
        self.moved_through[seat as usize] = self.steps.len();
        Some(())
    }

    pub(super) fn begin_next(&mut self) -> Option<()> {
        self.can_go_on().then(|| self.begin('/'))
    }

    pub(super) fn change(&mut self, terms: Terms) -> Option<()> {
        (terms != self.terms && self.has_space()).then(|| {
            self.terms = terms;
            self.begin(terms.letter());
            self.changed_through = self.steps.len();
        })
    }

    fn begin(&mut self, step: char) {
        self.steps.push(step);
        self.number = self.finished_count();
        self.current = self.terms.new_game(self.number);
    }

    pub(super) fn steps(&self) -> &str {
        &self.steps
    }

    /// Whether it is the other, or goes on from it.
    pub fn includes(&self, other: &Self) -> bool {
        self.steps.starts_with(&other.steps)
    }

    fn step_in(&self, longer: &Self) -> Option<u8> {
        longer.steps.strip_prefix(&self.steps)?.bytes().next()
    }

    /// The move with which a longer history goes on from this one, if it is a move.
    pub(super) fn move_in(&self, longer: &Self) -> Option<u8> {
        self.step_in(longer).filter(u8::is_ascii_digit).map(|digit| digit - b'0')
    }

    /// The terms with which a longer history goes on from this one, if it changes them.
    pub(super) fn change_in(&self, longer: &Self) -> Option<Terms> {
        Terms::of_letter(self.step_in(longer)?)
    }

    /// The steps up to and including the last that this seat is held to: a move of its own, or
    /// a change of terms.
    pub fn through_last_of(&self, seat: Seat) -> &str {
        &self.steps[..self.moved_through[seat as usize].max(self.changed_through)]
    }

    pub(super) fn through_last_move_of(&self, seat: Seat) -> &str {
        &self.steps[..self.moved_through[seat as usize]]
    }

    pub(super) const fn has_changed_terms(&self) -> bool {
        self.changed_through > 0
    }
}

impl fmt::Display for MatchLog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.steps.is_empty() { "-" } else { &self.steps })
    }
}
