//! A position as the search holds it, and four of its children at once.

use fearless_simd::{prelude::*, u64x4};

use super::lines::Progress;
use crate::four::{
    rules::{Position, bits},
    score::{Bounds, win_on},
};

/// From this ply on, searching a position again costs less than waiting for main memory.
const LATE: u8 = 22;

/// A position in which the mover cannot win at once, and has a move that does not lose at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    /// The winning places of the side that waits.
    pub dangers: u64,
    /// The places that the mover can take without losing on the next ply.
    pub safe: u64,
    pub mover_lines: Progress,
    pub waiter_lines: Progress,
    /// The disc just dropped, if that is known.
    pub last: u64,
    pub ply: u8,
}

impl Node {
    /// The node to search, or else the score, if it is plain without one.
    pub fn new(position: Position) -> Result<Self, Bounds> {
        let Position { mover, occupied, .. } = position;
        let (waiter, ply) = (mover ^ occupied, position.ply());
        let playable = bits::playable(occupied);
        let dangers = bits::winning(waiter, occupied);
        let threats = playable & dangers;
        let candidates = match threats.count_ones() {
            0 => playable,
            1 => threats,
            _ => 0,
        };
        let safe = candidates & !(dangers >> 1);
        let plain = if bits::all_line_starts(waiter) != 0 {
            -win_on(ply)
        } else if bits::winning(mover, occupied) & playable != 0 {
            win_on(ply + 1)
        } else if safe == 0 {
            -win_on(ply + 2)
        } else {
            let lines = |discs| {
                bits::ones(discs).fold(Progress::default(), |lines, bit| lines.with(1 << bit))
            };
            let (mover_lines, waiter_lines) = (lines(mover), lines(waiter));
            let last = 0;
            return Ok(Self {
                mover,
                occupied,
                dangers,
                safe,
                mover_lines,
                waiter_lines,
                last,
                ply,
            });
        };
        Err(Bounds::exactly(plain))
    }

    /// Neither side can win with its next disc.
    #[cfg_attr(optimised, inline(always))]
    pub fn bounds(&self) -> Bounds {
        Bounds { low: -win_on(self.ply + 4), high: win_on(self.ply + 3) }
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn waiter(&self) -> u64 {
        self.mover ^ self.occupied
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn mover_started(&self) -> bool {
        self.ply.is_multiple_of(2)
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn is_late(&self) -> bool {
        self.ply >= LATE
    }

    /// The node after a safe move, given the mover's winning places and the safe replies then.
    #[cfg_attr(optimised, inline(always))]
    pub const fn after(&self, disc: u64, winning: u64, replies: u64) -> Self {
        Self {
            mover: self.waiter(),
            occupied: self.occupied | disc,
            dangers: winning,
            safe: replies,
            mover_lines: self.waiter_lines,
            waiter_lines: self.mover_lines.with(disc),
            last: disc,
            ply: self.ply + 1,
        }
    }
}

/// Most positions have no more safe moves than this, and a vector of 256 bits holds them.
pub const LANES: usize = 4;

/// The positions after up to four safe moves, each in a lane of the vectors.
///
/// "Mover" and "waiter" are still the parent's.
pub struct Children<S: Simd> {
    /// A bit for each lane that holds a child. The others hold nothing of use.
    pub lanes: u64,
    /// The disc just dropped.
    pub disc: u64x4<S>,
    pub mover: u64x4<S>,
    pub occupied: u64x4<S>,
    /// The mover's winning places.
    pub winning: u64x4<S>,
    /// The places that the waiter can take without losing on the next ply.
    pub replies: u64x4<S>,
}

impl<S: Simd> Children<S> {
    /// Takes its moves out of `moves`, from the left.
    #[cfg_attr(optimised, inline(always))]
    pub fn take(simd: S, node: &Node, moves: &mut u64) -> Self {
        let none = u64x4::splat(simd, 0);
        let disc = u64x4::from_fn(simd, |_| {
            let first = *moves & moves.wrapping_neg();
            *moves ^= first;
            first
        });
        let (mover, occupied) = (disc | node.mover, disc | node.occupied);
        let (winning, playable) = (bits::winning(mover, occupied), bits::playable(occupied));
        let threats = playable & winning;
        let block = bits::but_first(threats).simd_eq(none).select(threats, none);
        let replies = threats.simd_eq(none).select(playable, block) & !(winning >> 1);
        Self { lanes: disc.simd_ne(none).to_bitmask(), disc, mover, occupied, winning, replies }
    }

    /// Whether one of the moves leaves no safe reply, and so wins with the next disc.
    #[cfg_attr(optimised, inline(always))]
    pub fn has_trap(&self) -> bool {
        self.without(self.replies) != 0
    }

    /// The children in whose lane the set is empty.
    #[cfg_attr(optimised, inline(always))]
    pub fn without(&self, set: u64x4<S>) -> u64 {
        set.simd_eq(u64x4::splat(set.token(), 0)).to_bitmask() & self.lanes
    }
}
