//! The 48 lines that are not upright, as a bit each, for weighing moves.

use crate::four::rules::bits::{ACROSS, BOARD, FALLING, RISING};

/// The lines through each place, by the number of its bit. The empty set's "place" is 64.
static THROUGH: [u64; 66] = {
    let mut through = [0; 66];
    let (mut candidate, mut line) = (0, 1);
    while candidate < 3 * 32 {
        let (step, start) = ([FALLING, ACROSS, RISING][candidate / 32] as usize, candidate % 32);
        if (1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start & !BOARD == 0 {
            through[start] |= line;
            through[start + step] |= line;
            through[start + 2 * step] |= line;
            through[start + 3 * step] |= line;
            line <<= 1;
        }
        candidate += 1;
    }
    through
};

/// The lines through the set's first place, if it has one.
#[cfg_attr(optimised, inline(always))]
pub const fn through(places: u64) -> u64 {
    THROUGH[places.trailing_zeros() as usize]
}

/// The lines that lie wholly within the set.
pub const fn within(places: u64) -> u64 {
    let (mut outside, mut lines) = (!places, !0);
    while outside != 0 {
        lines &= !through(outside);
        outside &= outside - 1;
    }
    lines
}

/// How far one side has come with each line.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The lines in which it has a disc or more.
    pub begun: u64,
    /// The lines in which it has two or more.
    pub halfway: u64,
}

impl Progress {
    #[cfg_attr(optimised, inline(always))]
    pub const fn with(self, disc: u64) -> Self {
        let lines = through(disc);
        Self { begun: self.begun | lines, halfway: self.halfway | (self.begun & lines) }
    }
}
