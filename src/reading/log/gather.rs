//! Gathers moves into games, and gives each game its label.

use std::mem;

use super::logged::{Logged, Place, Slip};
use crate::{
    common::Mark,
    reading::{
        label::{Items, Label},
        record::{Fault, Origin},
    },
};

/// A game that is written a move or a turn at a time.
#[derive(Clone, Debug)]
pub(super) struct Open {
    pub game: Logged,
    pub turn: Option<u32>,
    /// The last line that had a move, and whether the one before it had one too.
    pub line: u64,
    pub is_unbroken: bool,
    /// Whether its pairs are two bare numbers on a line, which may be two moves instead.
    pub is_loose: bool,
    /// A row that waits for its column on the next line.
    pub row: Option<u8>,
    /// The number of the player who moved last, where the log gives it.
    pub player: Option<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Games {
    pub done: Vec<Logged>,
    pub items: Items,
    /// The highest row or column that a pair can have, or 0 where moves are never pairs.
    pub(super) side: u8,
    pub(super) open: Option<Open>,
    /// Who starts the next game, if a line has said.
    pub(super) first: Option<Mark>,
    /// Whether a column that may only count the moves does so, once a game has shown it.
    is_counted: Option<bool>,
}

impl Games {
    pub fn label(&mut self, line: u64, label: Label) {
        self.divide();
        self.done.extend(self.items.open(line, &[label]).into_iter().map(unanswered));
    }

    pub fn finish(&mut self) {
        self.divide();
        self.done.extend(self.items.close().into_iter().map(unanswered));
    }

    pub(super) fn start(&mut self, origin: Origin) -> Logged {
        self.divide();
        let around = self.items.answer(origin.line);
        Logged { first: self.first.take(), ..Logged::new(origin.within(around)) }
    }

    pub(super) fn refuse(&mut self, origin: Origin, slip: Slip) {
        let game = Logged { moves: Err(slip), ..self.start(origin) };
        self.done.push(game);
    }

    /// A fault just after a move spoils that move's game.
    pub(super) fn fault(&mut self, origin: Origin, fault: Fault) {
        match &mut self.open {
            Some(open) if open.line + 1 == origin.line => open.game.spoil(fault.into()),
            _ => self.refuse(origin, fault.into()),
        }
    }

    /// The game that the next move belongs to. Where turns count from the start again, it is new.
    pub(super) fn continued(&mut self, origin: Origin, turns: Option<(u32, u32)>) -> &mut Open {
        let (line, last) = (origin.line, self.open.as_ref().and_then(|open| open.turn));
        if turns.zip(last).is_some_and(|((next, _), last)| next < last && next <= 1) {
            self.divide();
        }
        let mut open = self.open.take().unwrap_or_else(|| {
            let game = self.start(origin);
            Open {
                game,
                turn: None,
                line,
                is_unbroken: false,
                is_loose: false,
                row: None,
                player: None,
            }
        });
        if let Some((next, to)) = turns {
            let played = open.game.moves.as_ref().map_or(0, Vec::len) as u32;
            if open.turn.is_some_and(|last| next < last || next > last.saturating_add(1))
                && next != played + 1
                || open.turn.is_none() && next > played + 1
            {
                open.game.spoil(Slip::OutOfOrder);
            }
            open.turn = Some(to);
        }
        open.is_unbroken |= open.line + 1 == line;
        open.line = line;
        self.open.insert(open)
    }

    pub fn divide(&mut self) {
        let Some(Open { mut game, is_loose, turn, .. }) = self.open.take() else { return };
        if let Some(moves) = game.moves.as_mut().ok().filter(|_| is_loose) {
            let numbers = || moves.iter().flat_map(|place| place.numbers());
            let is_lone = matches!(moves[..], [Place::Pair(a @ 1.., b @ 1..)] if a != b);
            if is_lone
                || turn.is_some()
                    && (numbers().any(|n| n > self.side) || numbers().count() % 2 == 1)
            {
                *moves = numbers().map(Place::Number).collect();
            }
        }
        if game.moves.as_ref().is_ok_and(|moves| {
            moves.windows(2).any(|two| mem::discriminant(&two[0]) != mem::discriminant(&two[1]))
        }) {
            game.spoil(Slip::Mixed);
        }
        self.close(game);
    }

    /// Takes a finished game, unless its moves may be their own numbers.
    pub(super) fn close(&mut self, mut game: Logged) {
        if let Ok(moves) = &game.moves
            && game.may_count
            && self.is_counted != Some(false)
        {
            let numbers: Vec<u8> = moves.iter().flat_map(|place| place.numbers()).collect();
            // A count may be of turns, have lost a row, or start again.
            let rises = numbers.len() == moves.len()
                && numbers.is_sorted_by(|a, b| {
                    matches!(b.checked_sub(*a), Some(0..=2)) || *b <= 1 && *b == numbers[0]
                });
            if !rises {
                self.is_counted = Some(false);
            } else if numbers.first() <= Some(&1) || self.is_counted.is_some() {
                self.is_counted = Some(true);
                game.spoil(Slip::Counter);
            }
        }
        self.done.push(game);
    }
}

fn unanswered(origin: Origin) -> Logged {
    Logged { moves: Err(Slip::NoGame), ..Logged::new(origin) }
}
