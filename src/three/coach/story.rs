//! A forced win, move by move.

use super::best_play::best_line;
use crate::{
    common::{Mark, Value},
    three::{
        Line, Position, Square, Squares, Turn, solver,
        tactics::{line_through, winning_squares},
    },
};

/// How one side forces a win, when it hurries and the other holds out as long as it can.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The side that wins.
    pub winner: Mark,
    /// Both sides' moves, up to the one that makes the line.
    pub beats: Vec<Beat>,
}

/// One move of a [`Story`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beat {
    /// The move.
    pub turn: Turn,
    /// The line that the other side could have made on that square, if any.
    pub blocks: Option<Line>,
    /// Its part in the story.
    pub deed: Deed,
}

/// What a move does in a [`Story`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// The winner keeps the win in hand, with no threat yet.
    Prepares,
    /// The winner makes this winning square.
    Threatens(Square),
    /// The winner makes these winning squares at once.
    Forks(Squares),
    /// The winner lines up behind the block on this square, which falls next.
    OutlastsBlock(Square),
    /// The winner makes this line.
    Wins(Line),
    /// The loser is under no threat yet, and no move lasts longer.
    HoldsOut,
    /// The loser blocks, as any other move would lose at once.
    MustBlock,
    /// The loser blocks one winning square, and this other one stays open.
    BlocksOnlyOne(Square),
    /// Whatever the loser plays, the block on this square falls.
    Unblocks(Square),
}

/// The story from this position on, unless best play draws or the game is over.
pub fn story(position: Position) -> Option<Story> {
    let winner = match solver::value(position) {
        Value::Win(_) => position.turn(),
        Value::Loss(1..) => !position.turn(),
        Value::Loss(0) | Value::Draw => return None,
    };
    let beats = best_line(position).scan(position, |position, square| {
        let before = std::mem::replace(position, position.after(square));
        let turn = Turn { before, square, after: *position };
        let deed = if before.turn() == winner { attack(turn) } else { defence(turn) };
        Some(Beat { turn, blocks: line_through(before, !before.turn(), square), deed })
    });
    Some(Story { winner, beats: beats.collect() })
}

fn attack(Turn { before, after, .. }: Turn) -> Deed {
    let threats = winning_squares(after, before.turn());
    if let Some(line) = after.board().lines().next() {
        Deed::Wins(line)
    } else if solver::value(after) == Value::Loss(2) {
        after.vanishing().map_or(Deed::Forks(threats), Deed::OutlastsBlock)
    } else {
        threats.first().map_or(Deed::Prepares, Deed::Threatens)
    }
}

fn defence(Turn { before, square, after }: Turn) -> Deed {
    match winning_squares(after, after.turn()).first() {
        Some(open) if before.vanishing() == Some(open) => Deed::Unblocks(open),
        Some(open) => Deed::BlocksOnlyOne(open),
        None if winning_squares(before, after.turn()).contains(square) => Deed::MustBlock,
        None => Deed::HoldsOut,
    }
}
