//! The things that a board can draw.

use crate::{
    common::{Mark, Voice, words::sentence},
    four::{
        rules::{Board, Column, Line, Place, Places, Position, Turn},
        tactics::{Run, line_through},
    },
};

/// One thing drawn over a board. A fork or a stack is two threats.
///
/// No two share a place, except that a tie may lie on any other, and a move on a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// This side completes the line at this empty place, now or after the other signs' discs.
    Threat(Mark, Line, Place),
    /// This side blocks the line at this place.
    Block(Mark, Line, Place),
    /// The disc that is coming.
    Next(Mark, Place),
    /// One of several discs, counting from 1 in the order of play.
    Step(Mark, Place, u8),
    /// The move to choose.
    Better(Mark, Place),
    /// The move here was a mistake.
    Mistake(Place),
    /// A plan gets this side a disc here, which its line needs.
    Gets(Mark, Place),
    /// In the end the other side has to play here, under a plan's winning place.
    Under(Place),
    /// One end of a tie, its other end, and which tie it is, from 1.
    Tie(Place, Place, u8),
    /// This side's winning place lies above the one that a plan wins in.
    TooLate(Mark, Line, Place),
    /// This disc keeps a board from occurring.
    Fault(Place),
}

impl Sign {
    /// What its shape means, in a word or two.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Threat(..) => "winning place",
            Self::Block(..) => "block",
            Self::Next(..) => "next move",
            Self::Step(..) => "order of play",
            Self::Better(..) => "good move",
            Self::Mistake(_) => "mistake",
            Self::Gets(..) => "comes later",
            Self::Under(_) => "loser ends here",
            Self::Tie(..) => "pair",
            Self::TooLate(..) => "too late",
            Self::Fault(_) => "disc at fault",
        }
    }

    /// What both ends of a tie are labelled with.
    pub const fn tie_letter(number: u8) -> char {
        (b'A' - 1 + number) as char
    }

    /// Where it is drawn.
    pub const fn place(self) -> Place {
        match self {
            Self::Threat(.., place)
            | Self::Block(.., place)
            | Self::Next(_, place)
            | Self::Step(_, place, _)
            | Self::Better(_, place)
            | Self::Mistake(place)
            | Self::Fault(place)
            | Self::Gets(_, place)
            | Self::Under(place)
            | Self::Tie(place, ..)
            | Self::TooLate(.., place) => place,
        }
    }

    /// Whether its place is still empty on this board, and any line of it still open.
    pub(super) fn is_possible_on(self, board: Board) -> bool {
        let is_spoilt = match self {
            Self::Threat(mark, line, _) | Self::TooLate(mark, line, _) => {
                line.places().into_iter().any(|place| board.get(place) == Some(!mark))
            }
            _ => false,
        };
        board.get(self.place()).is_none() && !is_spoilt
    }

    /// For someone who cannot see it.
    pub fn told(self, voice: Voice) -> String {
        let at = |mark| format!("{} {} in {}", voice.whose(mark), self.title(), self.place());
        sentence(match self {
            Self::Threat(mark, line, _) => format!("{}, for four {}", at(mark), line.direction()),
            Self::Block(mark, line, _) => format!("{}, of four {}", at(mark), line.direction()),
            Self::Next(mark, _) | Self::Better(mark, _) => at(mark),
            Self::Step(mark, place, number) => {
                format!("step {number}: {} disc in {place}", voice.whose(mark))
            }
            Self::Mistake(place) | Self::Fault(place) => format!("{} in {place}", self.title()),
            Self::Gets(mark, place) => format!("{} {place} later", voice.does(mark, "get")),
            Self::Under(place) => format!("a disc in {place} is then under that winning place"),
            Self::Tie(place, other, _) => format!("{place} is paired with {other}"),
            Self::TooLate(mark, _, place) => {
                format!("{} winning place in {place} comes too late", voice.whose(mark))
            }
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

/// The discs that these moves would drop.
pub(super) fn coming(mut position: Position, moves: &[Column]) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (&column, number) in moves.iter().zip(1..) {
        let mark = position.turn();
        signs.extend(position.landing(column).map(|place| match moves {
            [_] => Sign::Next(mark, place),
            _ => Sign::Step(mark, place, number),
        }));
        position = position.after(column);
    }
    signs
}

/// The discs that are left of a run once `played` of them have brought it to this position, and
/// the trap that they end in.
pub(super) fn rest_of(run: &Run, played: usize, position: Position) -> Vec<Sign> {
    let moves: &[Column] = run.moves.get(played..).unwrap_or_default();
    let end = moves.iter().copied().fold(position, Position::after);
    [coming(position, moves), lines(end, !end.turn(), run.trap.places())].concat()
}
