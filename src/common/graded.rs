use std::hash::Hash;

use super::{Mark, Prospect};

/// The grade of a move in any game. Tables and totals of reviews are written over it.
pub trait Graded: Clone {
    /// Tells one move in one position from all others.
    type Key: Copy + Hash + Ord;

    fn key(&self) -> Self::Key;

    fn standing(&self) -> Standing;

    /// Who played where: `X on 5`, `O in column 4`.
    fn played(&self) -> String;

    /// The board before the move.
    fn board(&self) -> String;

    /// The moves that would have kept the result: `4 or 7`.
    fn holding(&self) -> String;
}

/// How a move left the side that made it.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub ply: u8,
    pub mark: Mark,
    pub before: Prospect,
    pub after: Prospect,
    pub is_best: bool,
    pub is_mistake: bool,
    /// The side that can force a win after it.
    pub leader: Option<Mark>,
}
