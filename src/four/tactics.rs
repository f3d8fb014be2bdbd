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

/// Of some moves that are equally good, the one that a person expects to see: a block, or else the
/// most central.
pub(crate) fn natural(position: Position, moves: Columns) -> Option<Column> {
    (moves & threats(position, !position.turn()).columns()).or(moves).most_central()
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

/// The moves that win by making a fork.
pub fn forking_moves(position: Position) -> Columns {
    position.moves().filter(|column| matches!(trap(position.after(column)), Some(Trap::Fork(_))))
}

/// A way to win that can be told move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The winner's moves, each but the last followed by a reply that does not lose at once. Unless
    /// there are `sidelines` it is the only one. A single move springs the trap straight away.
    pub moves: Vec<Column>,
    /// What the loser faces after them.
    pub trap: Trap,
    /// The loser's other safe replies to the first move. Only a [`short_win`] has any.
    pub sidelines: Vec<Sideline>,
}

/// A reply to the first move of a [`Run`], and the answer that traps the loser all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sideline {
    /// The loser's move.
    pub reply: Column,
    /// The winner's.
    pub answer: Column,
    /// What the loser then faces.
    pub trap: Trap,
}

/// A shortest run for the side to move that starts in one of these columns, if there is one of up
/// to eight of its own moves. The loser never has a choice in it.
pub fn run(position: Position, starts: Columns) -> Option<Run> {
    (1..=LONGEST_RUN).find_map(|length| run_within(position, starts, length))
}

/// As [`run`], but it also finds any win in three moves, however many choices the loser has.
pub fn short_win(position: Position, starts: Columns) -> Option<Run> {
    let forced = run(position, starts);
    if forced.as_ref().is_some_and(|run| run.moves.len() <= 3) {
        return forced;
    }
    let mut starts = (starts & safe_moves(position)).centre_first();
    starts.find_map(|column| win_in_three(position, column)).or(forced)
}

fn run_within(position: Position, starts: Columns, length: usize) -> Option<Run> {
    (starts & position.moves()).centre_first().find_map(|column| {
        let after = position.after(column);
        if let Some(trap) = trap(after) {
            return Some(Run { moves: vec![column], trap, sidelines: Vec::new() });
        }
        let replies = safe_moves(after);
        let reply = replies.first().filter(|_| replies.len() == 1 && length > 1)?;
        let next = after.after(reply);
        let mut run = run_within(next, next.moves(), length - 1)?;
        run.moves.splice(..0, [column, reply]);
        Some(run)
    })
}

fn win_in_three(position: Position, column: Column) -> Option<Run> {
    let after = position.after(column);
    let mut lines: Vec<Sideline> = Vec::new();
    for reply in safe_moves(after).centre_first() {
        let next = after.after(reply);
        // An answer that has served already makes the win shorter to tell.
        let mut answers = lines.iter().map(|it| it.answer).chain(next.moves().centre_first());
        let line = |answer| Some(Sideline { reply, answer, trap: trap(next.play(answer).ok()?)? });
        lines.push(answers.find_map(line)?);
    }
    let (&Sideline { reply, answer, trap }, sidelines) = lines.split_first()?;
    Some(Run { moves: vec![column, reply, answer], trap, sidelines: sidelines.to_vec() })
}
