//! Threats, forks and stacks: the one definition that bots, comments and the coach all use.
//!
//! None of it needs the solver, and there is none of it once the game is over.

use super::rules::{Column, Columns, Line, Place, Places, Position, bits};
use crate::common::Mark;

/// The most moves of its own that a [`Run`] may ask of the winner.
const LONGEST_RUN: usize = 8;

/// The empty places that would complete a line for `mark`, however high they are.
#[inline]
pub fn winning_places(position: Position, mark: Mark) -> Places {
    let places = bits::winning(position.board().places(mark).0, position.occupied);
    Places(if position.is_over() { 0 } else { places })
}

/// The winning places of `mark` that can be played now. Two or more are a fork.
#[inline]
pub fn threats(position: Position, mark: Mark) -> Places {
    Places(winning_places(position, mark).0 & bits::playable(position.occupied))
}

/// The winning places of `mark` that have another right on top of them.
pub fn stacks(position: Position, mark: Mark) -> Places {
    let Places(winning) = winning_places(position, mark);
    Places(winning & winning >> 1)
}

/// The moves after which the opponent cannot win at once. A move that wins is one of them.
#[inline]
pub fn safe_moves(position: Position) -> Columns {
    let playable = if position.is_over() { 0 } else { bits::playable(position.occupied) };
    let Places(dangers) = winning_places(position, !position.turn());
    let candidates = match (playable & dangers).count_ones() {
        0 => playable,
        1 => playable & dangers,
        _ => 0,
    };
    Places(candidates & !(dangers >> 1) | threats(position, position.turn()).0).columns()
}

/// The line that a disc of `mark` would make in this place.
pub(crate) fn line_through(position: Position, mark: Mark, place: Place) -> Option<Line> {
    position.board().with(place, Some(mark)).places(mark).lines().next()
}

/// Why the side to move loses on the next ply, whatever it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trap {
    /// The opponent has these threats at once.
    Fork(Places),
    /// The opponent has a threat in this place, and a winning place on top of it.
    Stack(Place),
    /// The opponent has no threat, but every move plays under one of these winning places.
    NoSafeColumn(Places),
}

impl Trap {
    /// The opponent's winning places that make it.
    pub fn places(self) -> Places {
        match self {
            Self::Fork(places) | Self::NoSafeColumn(places) => places,
            Self::Stack(lower) => Places(lower.bit() | lower.bit() << 1),
        }
    }
}

/// The trap that the side to move is in, if it is in one.
pub fn trap(position: Position) -> Option<Trap> {
    if position.is_over() || !safe_moves(position).is_empty() {
        return None;
    }
    let threats = threats(position, !position.turn());
    Some(match threats.iter().next() {
        Some(_) if threats.len() > 1 => Trap::Fork(threats),
        Some(threat) => Trap::Stack(threat),
        None => Trap::NoSafeColumn(Places(bits::playable(position.occupied) << 1)),
    })
}

/// A way to win in which the loser never has a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The winner's moves, each but the last followed by the only reply that does not lose at
    /// once. A single move springs the trap straight away.
    pub moves: Vec<Column>,
    /// What the loser faces after them.
    pub trap: Trap,
}

/// A shortest run for the side to move that starts in one of these columns, if there is one of up
/// to eight of its own moves.
pub fn run(position: Position, starts: Columns) -> Option<Run> {
    (1..=LONGEST_RUN).find_map(|length| run_within(position, starts, length))
}

fn run_within(position: Position, starts: Columns, length: usize) -> Option<Run> {
    (starts & position.moves()).centre_first().find_map(|column| {
        let after = position.after(column);
        if let Some(trap) = trap(after) {
            return Some(Run { moves: vec![column], trap });
        }
        let replies = safe_moves(after);
        let reply = replies.first().filter(|_| replies.len() == 1 && length > 1)?;
        let next = after.after(reply);
        let mut run = run_within(next, next.moves(), length - 1)?;
        run.moves.splice(..0, [column, reply]);
        Some(run)
    })
}
