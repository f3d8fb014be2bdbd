//! The things that a board can draw.

use crate::{
    common::{Mark, Voice, words::sentence},
    four::{
        rules::{Column, Line, Place, Places, Position, Turn},
        tactics::{Run, line_through},
    },
};

/// One thing drawn over a board. A fork or a stack is two threats.
///
/// No two share a place, except that the move to choose or to come may be on a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// This side completes the line at this empty place, now or after the other signs' discs.
    Threat(Mark, Line, Place),
    /// This side blocks the line at this place.
    Block(Mark, Line, Place),
    /// The disc that is coming.
    Next(Mark, Place),
    /// A disc of a forced run, counting from 1.
    Step(Mark, Place, u8),
    /// The move to choose.
    Better(Mark, Place),
    /// The move here was a mistake.
    Mistake(Place),
}

impl Sign {
    /// What its shape means, in a word or two.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Threat(..) => "winning place",
            Self::Block(..) => "block",
            Self::Next(..) => "next move",
            Self::Step(..) => "forced run",
            Self::Better(..) => "good move",
            Self::Mistake(_) => "mistake",
        }
    }

    /// Where it is drawn.
    pub const fn place(self) -> Place {
        match self {
            Self::Threat(.., place)
            | Self::Block(.., place)
            | Self::Next(_, place)
            | Self::Step(_, place, _)
            | Self::Better(_, place)
            | Self::Mistake(place) => place,
        }
    }

    /// For someone who cannot see it.
    pub fn told(self, voice: Voice) -> String {
        let at = |mark| format!("{} {} in {}", voice.whose(mark), self.title(), self.place());
        sentence(match self {
            Self::Threat(mark, line, _) => format!("{}, for four {}", at(mark), line.direction()),
            Self::Block(mark, line, _) => format!("{}, of four {}", at(mark), line.direction()),
            Self::Next(mark, _) | Self::Better(mark, _) => at(mark),
            Self::Step(mark, place, number) => {
                format!("step {number} of the run: {} disc in {place}", voice.whose(mark))
            }
            Self::Mistake(place) => format!("mistake in {place}"),
        })
    }
}

/// The lines that `mark` would complete in these places.
pub(super) fn lines(position: Position, mark: Mark, places: Places) -> Vec<Sign> {
    let sign = |place| Some(Sign::Threat(mark, line_through(position, mark, place)?, place));
    places.iter().filter_map(sign).collect()
}

/// The block that a move makes, if it makes one.
pub(super) fn block(Turn { before, column, .. }: Turn) -> Option<Sign> {
    let (mover, place) = (before.turn(), before.landing(column)?);
    line_through(before, !mover, place).map(|line| Sign::Block(mover, line, place))
}

/// The discs that are left of a run once `played` of them have brought it to this position, and
/// the trap that they end in.
pub(super) fn rest_of(run: &Run, played: usize, mut position: Position) -> Vec<Sign> {
    let moves: &[Column] = run.moves.get(played..).unwrap_or_default();
    let mut signs = Vec::new();
    for (&column, number) in moves.iter().zip(1..) {
        let mark = position.turn();
        signs.extend(position.landing(column).map(|place| match moves {
            [_] => Sign::Next(mark, place),
            _ => Sign::Step(mark, place, number),
        }));
        position = position.after(column);
    }
    [signs, lines(position, !position.turn(), run.trap.places())].concat()
}
