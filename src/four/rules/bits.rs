//! Sets of places as bits, with a byte for each column:
//!
//! ```text
//! row 6 |  5 13 21 29 37 45 53
//! row 5 |  4 12 20 28 36 44 52
//! row 4 |  3 11 19 27 35 43 51
//! row 3 |  2 10 18 26 34 42 50
//! row 2 |  1  9 17 25 33 41 49
//! row 1 |  0  8 16 24 32 40 48
//! ```
//!
//! The spare bits above row 6 keep a line or a carry from running into the next column.
//!
//! All is `inline(always)`, so that the search compiles it for the processor that it finds.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;
const ABOVE_TOP: u64 = BOTTOM << 6;

/// The step from one place of a line to the next, in each direction.
pub const UP: u32 = 1;
pub const FALLING: u32 = 7;
pub const ACROSS: u32 = 8;
pub const RISING: u32 = 9;

/// One set of places, or several side by side in a vector.
pub trait Bits:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<Output = Self>
    + BitOr<u64, Output = Self>
    + BitXor<Output = Self>
    + BitXor<u64, Output = Self>
    + Add<u64, Output = Self>
    + Sub<Output = Self>
    + Sub<u64, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for u64 {}
impl<S: fearless_simd::Simd> Bits for fearless_simd::u64x4<S> {}

/// The places of the column with this index, from 0.
#[inline(always)]
pub const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

/// The lowest empty place of each column.
#[inline(always)]
pub fn playable<B: Bits>(occupied: B) -> B {
    (occupied + BOTTOM) & BOARD
}

/// The first place of each line of the set that runs in this direction.
#[inline(always)]
pub fn line_starts<B: Bits>(set: B, step: u32) -> B {
    let pairs = set & (set >> step);
    pairs & (pairs >> (2 * step))
}

/// The first place of each line of the set.
#[inline(always)]
pub fn all_line_starts<B: Bits>(set: B) -> B {
    line_starts(set, UP)
        | line_starts(set, FALLING)
        | line_starts(set, ACROSS)
        | line_starts(set, RISING)
}

/// Every place of each line of the set.
#[inline(always)]
pub fn on_lines<B: Bits>(set: B) -> B {
    along(set, UP) | along(set, FALLING) | along(set, ACROSS) | along(set, RISING)
}

#[inline(always)]
fn along<B: Bits>(set: B, step: u32) -> B {
    let starts = line_starts(set, step);
    let halves = starts | (starts << step);
    halves | (halves << (2 * step))
}

/// The empty places that would complete a line of these discs.
#[inline(always)]
pub fn winning<B: Bits>(discs: B, occupied: B) -> B {
    let on_top = (discs << 1) & (discs << 2) & (discs << 3);
    let beside = completing(discs, FALLING) | completing(discs, ACROSS) | completing(discs, RISING);
    (on_top | beside) & (occupied ^ BOARD)
}

#[inline(always)]
fn completing<B: Bits>(discs: B, step: u32) -> B {
    let (before, after) = (discs << step, discs >> step);
    (before & (discs << (2 * step)) & (after | (discs << (3 * step))))
        | (after & (discs >> (2 * step)) & (before | (discs >> (3 * step))))
}

/// In each column, the places under the set's lowest: all six where it has none.
#[inline(always)]
pub fn under<B: Bits>(set: B) -> B {
    let capped = set | ABOVE_TOP;
    (capped - BOTTOM) & !capped
}

/// Every place of the columns that the set touches.
#[inline(always)]
pub fn whole_columns<B: Bits>(set: B) -> B {
    let carries = (set + BOARD) & ABOVE_TOP;
    carries - (carries >> 6)
}

/// The set without its lowest bit.
#[inline(always)]
pub fn but_first<B: Bits>(set: B) -> B {
    set & (set - 1)
}

/// The set's lowest bit alone.
#[inline(always)]
pub fn first<B: Bits>(set: B) -> B {
    set & !(set - 1)
}

/// Left and right exchanged.
#[inline(always)]
pub const fn mirror(set: u64) -> u64 {
    set.swap_bytes() >> 8
}

/// The number of each bit that is set, lowest first.
#[inline(always)]
pub fn ones(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
