//! What one thread has lately found about late positions, by their residues. It is small enough to
//! stay in the processor's cache.
//!
//! An entry is a word for each side: its whole key, and below that a byte for one of the bounds.

use std::hint::select_unpredictable;

use crate::four::score::{Bounds, Score};

const ENTRIES: usize = 1 << 14;

type Entry = [u64; 2];

#[derive(Clone, Copy, Default)]
pub struct Residue {
    words: Entry,
    slot: usize,
}

impl Residue {
    #[cfg_attr(optimised, inline(always))]
    pub const fn new(mover: u64, waiter: u64, ply: u8) -> Self {
        let hash = (mover.wrapping_mul(0x9E37_79B9_7F4A_7C15))
            .wrapping_add(waiter.wrapping_mul(0xC2B2_AE3D_27D4_EB4F));
        // The ply needs no room in the entry: the same keys at another ply have another slot.
        let slot = (hash >> (64 - ENTRIES.ilog2())) as usize ^ ply as usize;
        Self { words: [mover << 8, waiter << 8], slot }
    }
}

pub struct Recent(Vec<Entry>);

impl Recent {
    pub const BYTES: usize = ENTRIES * size_of::<Entry>();

    pub fn new() -> Self {
        Self(vec![[0; 2]; ENTRIES])
    }

    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn prefetch(&self, residue: Residue) {
        prefetch_index::prefetch_index(&self.0, residue.slot);
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn get(&self, Residue { words, slot }: Residue) -> Bounds {
        let (low, high) = (self.0[slot][0] ^ words[0], self.0[slot][1] ^ words[1]);
        let own = select_unpredictable((low | high) >> 8 == 0, 0xff, 0);
        let (low, high) = ((low & own) as Score, (high & own) as Score);
        Bounds { low: low - Bounds::BEYOND, high: Bounds::BEYOND - high }
    }

    /// Adds to the residue's entry, or else replaces whatever is in its slot.
    #[cfg_attr(optimised, inline(always))]
    pub fn keep(&mut self, residue @ Residue { words, slot }: Residue, bounds: Bounds) {
        let Bounds { low, high } = bounds.and(self.get(residue));
        let (low, high) = ((Bounds::BEYOND + low) as u64, (Bounds::BEYOND - high) as u64);
        self.0[slot] = [words[0] | low, words[1] | high];
    }
}
