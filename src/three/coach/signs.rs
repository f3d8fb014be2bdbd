//! What a board draws to show a reason.

use super::{Beat, Deed, Explanation, Reason, Voice};
use crate::{
    common::{Mark, Prospect, words::sentence},
    three::{
        Line, Position, Square, solver,
        tactics::{FalseThreat, line_through, winning_squares},
    },
};

/// One thing drawn over a board. A fork is two threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Sign {
    /// This side can complete the line on this square.
    Threat(Mark, Line, Square),
    /// This side's pair on the line will not last.
    NoThreat(Mark, Line),
    /// This side blocks the line on this square, as it must.
    Block(Mark, Line, Square),
    /// The move that is coming.
    Next(Mark, Square),
    /// The move to choose.
    Better(Mark, Square),
    /// A fork that can no longer be made here.
    NoFork(Mark, Square),
    /// The mark here is about to fall.
    Falls(Square),
    /// The move here was a mistake.
    Mistake(Square),
}

#[doc(hidden)]
impl Sign {
    /// What its shape means, in a word or two.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Threat(..) => "threat",
            Self::NoThreat(..) => "no threat",
            Self::Block(..) => "forced block",
            Self::Next(..) => "next move",
            Self::Better(..) => "good move",
            Self::NoFork(..) => "stopped fork",
            Self::Falls(_) => "falls",
            Self::Mistake(_) => "mistake",
        }
    }

    /// For someone who cannot see it.
    pub fn told(self, voice: Voice) -> String {
        let at = |square| format!("at {}", voice.place(square));
        let (owner, place) = match self {
            Self::Threat(mark, line, square) | Self::Block(mark, line, square) => {
                (Some(mark), format!("in {}, {}", voice.line(line), at(square)))
            }
            Self::NoThreat(_, line) => (None, format!("in {}", voice.line(line))),
            Self::Next(mark, square) | Self::Better(mark, square) | Self::NoFork(mark, square) => {
                (Some(mark), at(square))
            }
            Self::Falls(square) => return sentence(format!("the mark {} falls", at(square))),
            Self::Mistake(square) => (None, at(square)),
        };
        let whose = owner.map(|mark| voice.whose(mark) + " ").unwrap_or_default();
        sentence(format!("{whose}{} {place}", self.title()))
    }
}

#[doc(hidden)]
impl Explanation {
    /// The reason, for the board after the move.
    pub fn signs(self) -> Vec<Sign> {
        let (before, after) = (self.position, self.turn().after);
        let (me, them) = (before.turn(), after.turn());
        let then = |position: Position, square| position.play(square).unwrap_or(position);
        let blocked = Vec::from_iter(block(before, self.square));
        let parts = match self.reason {
            Reason::Wins(_) | Reason::EndsInDraw | Reason::Holds => vec![],
            Reason::MissesWin(win) => vec![threat(before, me, win), vec![Sign::Better(me, win)]],
            Reason::LeavesOpen(open) | Reason::BlocksOnlyOne(open) | Reason::Unblocks(open) => {
                vec![blocked, threat(after, them, open)]
            }
            Reason::Forks(_) => vec![threats(after, me)],
            Reason::OutlastsBlock(block) => vec![outlasting(after, block)],
            Reason::AllowsFork(reply) => {
                vec![vec![Sign::Next(them, reply)], threats(then(after, reply), them)]
            }
            Reason::BlockWillFall { reply, block } => {
                vec![vec![Sign::Next(them, reply)], outlasting(then(after, reply), block)]
            }
            Reason::NeedlessBlock(pair) => vec![no_threat(them, pair)],
            Reason::FalseThreat(pair) => vec![no_threat(me, pair)],
            Reason::MissesFork(fork) => {
                vec![vec![Sign::Better(me, fork)], threats(then(before, fork), me)]
            }
            Reason::MissesForcedWin(better) => vec![vec![Sign::Better(me, better)]],
            Reason::StopsFork(forks) => {
                vec![forks.into_iter().map(|fork| Sign::NoFork(them, fork)).collect()]
            }
            Reason::Blocks(_) => vec![blocked, self.last_fall()],
            Reason::Threatens(_) | Reason::ForcedWin => {
                vec![threats(after, me), forced_block(after), self.last_fall()]
            }
            Reason::ForcedLoss => Vec::from_iter(self.continuation().next().map(|reply| {
                let attacked = then(after, reply);
                [
                    vec![Sign::Next(them, reply)],
                    threats(attacked, them),
                    forced_block(attacked),
                    self.last_fall(),
                ]
                .concat()
            })),
        };
        parts.concat()
    }

    /// The block whose fall ends the story. It is left out while its square holds an older mark,
    /// which the arrow would seem to mean.
    fn last_fall(self) -> Vec<Sign> {
        let beats = self.story().map(|story| story.beats).unwrap_or_default();
        let [earlier @ .., Beat { deed: Deed::Unblocks(block), .. }, _] = &beats[..] else {
            return Vec::new();
        };
        let is_to_come = earlier.iter().any(|beat| beat.turn.square == *block);
        let is_taken = self.turn().after.board().get(*block).is_some();
        Vec::from_iter((!is_to_come || !is_taken).then_some(Sign::Falls(*block)))
    }

    /// The move and its reason, for the board before the move.
    pub fn preview(self) -> Vec<Sign> {
        let (me, square) = (self.position.turn(), self.square);
        let best = solver::value(self.position).prospect();
        let is_good = self.value.prospect() == best && best != Prospect::Loss;
        let mark = if is_good { Sign::Better(me, square) } else { Sign::Next(me, square) };
        [vec![mark], threat(self.position, me, square), self.signs()].concat()
    }
}

#[doc(hidden)]
impl Beat {
    /// For the board after the move.
    pub fn signs(self) -> Vec<Sign> {
        let (before, after) = (self.turn.before, self.turn.after);
        match self.deed {
            Deed::Threatens(_) | Deed::Forks(_) => threats(after, before.turn()),
            Deed::OutlastsBlock(block) => outlasting(after, block),
            Deed::Wins(_) => Vec::new(),
            Deed::Unblocks(open) => threat(after, after.turn(), open),
            Deed::Prepares | Deed::HoldsOut | Deed::MustBlock | Deed::BlocksOnlyOne(_) => {
                block(before, self.turn.square)
                    .into_iter()
                    .chain(threats(after, after.turn()))
                    .collect()
            }
        }
    }
}

fn threat(position: Position, mark: Mark, square: Square) -> Vec<Sign> {
    Vec::from_iter(
        line_through(position, mark, square).map(|line| Sign::Threat(mark, line, square)),
    )
}

fn threats(position: Position, mark: Mark) -> Vec<Sign> {
    let squares = winning_squares(position, mark).into_iter();
    squares.flat_map(|square| threat(position, mark, square)).collect()
}

fn block(position: Position, square: Square) -> Option<Sign> {
    let mover = position.turn();
    line_through(position, !mover, square).map(|line| Sign::Block(mover, line, square))
}

/// The block that the mover must make, unless it can win instead.
fn forced_block(position: Position) -> Vec<Sign> {
    let must = winning_squares(position, position.turn()).is_empty();
    let square = winning_squares(position, !position.turn()).first().filter(|_| must);
    Vec::from_iter(square.and_then(|square| block(position, square)))
}

/// The line that opens when the mover's block falls.
fn outlasting(position: Position, block: Square) -> Vec<Sign> {
    [threat(position, !position.turn(), block), vec![Sign::Falls(block)]].concat()
}

fn no_threat(owner: Mark, pair: FalseThreat) -> Vec<Sign> {
    let line = pair.line().map(|line| Sign::NoThreat(owner, line));
    line.into_iter().chain([Sign::Falls(pair.falling)]).collect()
}
