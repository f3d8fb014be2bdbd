use super::{
    Reason, Story,
    best_play::{best_line, best_move},
    reason::own_fault,
    story,
};
use crate::{
    common::Value,
    three::{IllegalMove, Position, Square, Turn, solver},
};

/// A move with its value and its reason. It prints as one plain sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position in which the move is played.
    pub position: Position,
    /// Where the mark goes.
    pub square: Square,
    /// For the side that makes it. The plies include the move.
    pub value: Value,
    /// Why it has that value.
    pub reason: Reason,
}

impl Explanation {
    pub(super) fn of(position: Position, square: Square) -> Self {
        let value = solver::move_value(position, square);
        let turn = Turn { before: position, square, after: position.after(square) };
        Self { position, square, value, reason: Reason::prove(turn, value) }
    }

    /// The same move, explained without naming a better one, if that can be done.
    pub(crate) fn without_spoiler(self) -> Option<Self> {
        use Reason::{MissesForcedWin, MissesFork, MissesWin};
        if !matches!(self.reason, MissesWin(_) | MissesFork(_) | MissesForcedWin(_)) {
            return Some(self);
        }
        Some(Self { reason: own_fault(self.turn(), self.value)?, ..self })
    }

    /// The move, with the positions on either side of it.
    pub fn turn(self) -> Turn {
        let Self { position: before, square, .. } = self;
        Turn { before, square, after: before.play(square).unwrap_or(before) }
    }

    /// How the game is won after the move, unless it is over or drawn.
    pub fn story(self) -> Option<Story> {
        story(self.turn().after)
    }

    /// Best play by both sides after the move, to the end of the game.
    pub fn continuation(self) -> impl Iterator<Item = Square> {
        self.position.play(self.square).into_iter().flat_map(best_line)
    }
}

/// Explains one move.
///
/// # Errors
///
/// If it is illegal.
pub fn explain(position: Position, square: Square) -> Result<Explanation, IllegalMove> {
    position.play(square).map(|_| Explanation::of(position, square))
}

/// Explains every legal move, in order of square.
pub fn explain_all(position: Position) -> impl Iterator<Item = Explanation> {
    position.moves().into_iter().map(move |square| Explanation::of(position, square))
}

/// A best move with its reason, unless the game is over.
pub fn hint(position: Position) -> Option<Explanation> {
    best_move(position).map(|square| Explanation::of(position, square))
}
