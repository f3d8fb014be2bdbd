use std::fmt;

use crate::three::{
    Position, Rules, Square, Squares,
    tactics::{forking_squares, winning_squares},
};

/// The seven steps of Classic: play the first that applies.
///
/// Followed from a player's first move, they never lose. Taken up in mid-game, they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Step {
    /// Complete a line.
    Win = 1,
    /// Take the opponent's winning square.
    Block,
    /// Make two threats at once.
    Fork,
    /// If the opponent has a fork coming, make a threat whose forced block is not itself a fork.
    /// Failing that, play a move that leaves them no fork.
    StopFork,
    /// Take the centre.
    Centre,
    /// Take the corner opposite one of the opponent's.
    OppositeCorner,
    /// Take any corner, or else any edge.
    CornerOrEdge,
}

impl Step {
    /// The steps in order.
    pub const ALL: [Self; 7] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Centre,
        Self::OppositeCorner,
        Self::CornerOrEdge,
    ];

    /// The first step that applies and the squares that it allows, in an unfinished Classic game.
    pub fn advise(position: Position) -> Option<(Self, Squares)> {
        if position.rules() != Rules::Classic {
            return None;
        }
        Self::ALL
            .into_iter()
            .map(|step| (step, step.squares(position)))
            .find(|(_, squares)| !squares.is_empty())
    }

    /// From 1 to 7.
    pub const fn number(self) -> u8 {
        self as u8
    }

    fn squares(self, position: Position) -> Squares {
        let (mover, moves) = (position.turn(), position.moves());
        match self {
            Self::Win => winning_squares(position, mover),
            Self::Block => winning_squares(position, !mover),
            Self::Fork => forking_squares(position, mover),
            Self::StopFork => fork_stoppers(position),
            Self::Centre => moves & Square::CENTRE,
            Self::OppositeCorner => {
                let theirs = position.board().squares(!mover);
                (moves & Squares::CORNERS).filter(|corner| theirs.contains(corner.opposite()))
            }
            Self::CornerOrEdge => (moves & Squares::CORNERS).or(moves),
        }
    }
}

fn fork_stoppers(position: Position) -> Squares {
    let mover = position.turn();
    if forking_squares(position, !mover).is_empty() {
        return Squares::NONE;
    }
    let forks_after = |square| forking_squares(position.after(square), !mover);
    let safe_threats = position.moves().filter(|square| {
        let forced = winning_squares(position.after(square), mover);
        !(forced - forks_after(square)).is_empty()
    });
    safe_threats.or(position.moves().filter(|square| forks_after(square).is_empty()))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "Win",
            Self::Block => "Block",
            Self::Fork => "Fork",
            Self::StopFork => "Stop a fork",
            Self::Centre => "Take the centre",
            Self::OppositeCorner => "Take the opposite corner",
            Self::CornerOrEdge => "Take a corner, or else an edge",
        })
    }
}
