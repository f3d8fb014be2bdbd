//! Reasons and values in words.

use std::fmt;

use super::{Explanation, Reason};
use crate::{
    Mark, Outcome, Position, Square,
    solver::{self, Prospect, Value},
    tactics::{FalseThreat, winning_squares},
    words::{all_of, count, in_order, one_of},
};

/// Who is winning, as a sentence.
pub fn outlook(position: Position) -> String {
    let (mover, value) = (position.turn(), solver::value(position));
    match (position.outcome(), value.prospect()) {
        (Some(Outcome::Won(winner)), _) => format!("{winner} has won."),
        (Some(Outcome::Draw), _) => "The game is a draw.".into(),
        (None, Prospect::Draw) => format!("{mover} to move. Best play ends in a draw."),
        (None, Prospect::Win) => format!("{mover} to move. {}.", forces(mover, value)),
        (None, Prospect::Loss) => format!("{mover} to move. {}.", forces(!mover, value)),
    }
}

fn forces(winner: Mark, value: Value) -> String {
    format!("{winner} can force a win in {}", moves(value))
}

fn moves(value: Value) -> String {
    count(value.winning_moves().unwrap_or(0).into(), "move")
}

impl Explanation {
    /// How best play goes on, for a reason that does not settle the game by itself.
    fn sequel(self) -> String {
        let mover = self.position.turn();
        let line = || in_order(std::iter::once(self.square).chain(self.continuation()));
        match self.value.prospect() {
            Prospect::Draw => "best play ends in a draw".into(),
            Prospect::Win => format!("{} (play goes {})", forces(mover, self.value), line()),
            Prospect::Loss => format!("{} (play goes {})", forces(!mover, self.value), line()),
        }
    }

    fn fork_on(position: Position, square: Square) -> String {
        let threats = position.play(square).map(|after| winning_squares(after, position.turn()));
        format!("fork on {square}, threatening {}", all_of(threats.unwrap_or_default()))
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, square, .. } = *self;
        let (me, them, sequel) = (position.turn(), !position.turn(), self.sequel());
        let no_threat = |owner: Mark, FalseThreat { falling, partner, .. }| {
            format!(
                "{owner}'s {falling} and {partner} are no threat, because {falling} is about to fall"
            )
        };
        let sentence = match self.reason {
            Reason::Wins(line) => format!("It wins on {}", line.name()),
            Reason::EndsInDraw => "It is the last move, and the game is a draw".into(),
            Reason::MissesWin(win) => {
                format!("It misses a win: {me} could make a line on {win} right now")
            }
            Reason::LeavesOpen(open) => format!("It leaves {open} open, and {them} wins there"),
            Reason::BlocksOnlyOne(open) => {
                format!("It blocks one line, but {them} still wins on {open}")
            }
            Reason::Unblocks(block) => {
                format!("{me}'s block on {block} falls with this move, and {them} wins there")
            }
            Reason::Forks(wins) => {
                format!("It forks: {me} threatens {}, and {them} can block only one", all_of(wins))
            }
            Reason::OutlastsBlock(block) => {
                format!("{them}'s block on {block} is about to fall, and then {me} wins there")
            }
            Reason::AllowsFork(reply) => {
                format!(
                    "It lets {them} {}",
                    Self::fork_on(position.play(square).unwrap_or(position), reply)
                )
            }
            Reason::BlockWillFall { reply, block } => {
                format!(
                    "It lets {them} play {reply}, and then {me}'s block on {block} falls and {them} wins there"
                )
            }
            Reason::Blocks(line) if self.value.prospect() == Prospect::Loss => {
                format!("It blocks {}, but {sequel}", line.name())
            }
            Reason::Blocks(line) => format!("It blocks {}, and {sequel}", line.name()),
            Reason::NeedlessBlock(pair) => {
                format!("{}; after this block, {sequel}", no_threat(them, pair))
            }
            Reason::FalseThreat(pair) => format!("{}; {sequel}", no_threat(me, pair)),
            Reason::MissesFork(fork) => {
                format!("It only draws, when {me} could {}", Self::fork_on(position, fork))
            }
            Reason::MissesForcedWin(better) => {
                format!(
                    "It only draws, when {better} would force a win in {}",
                    moves(solver::value(position))
                )
            }
            Reason::Threatens(win) => format!("It threatens to win on {win}, and {sequel}"),
            Reason::StopsFork(forks) => {
                format!("It stops {them} from forking on {}, and {sequel}", one_of(forks))
            }
            Reason::ForcedWin => format!("With it, {sequel}"),
            Reason::ForcedLoss => format!("After it, {sequel}"),
            Reason::Holds => format!("It is safe: {sequel}"),
        };
        write!(f, "{sentence}.")
    }
}
