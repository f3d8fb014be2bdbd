//! What earlier searches found, by position. Threads share it without a lock, as an entry is one
//! word:
//!
//! ```text
//! bits  63 ............ 20 | 19 ... 12 | 11 ...... 6 | 5 ...... 0
//!       low 44 of the hash |      work | upper bound | lower bound
//! ```
//!
//! The hash is a permutation of the 56-bit keys, and the bucket's number fixes its top 12 bits or
//! more. So no position is ever taken for another. An entry of 0 says nothing, and is empty.

use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::four::{
    rules::bits,
    score::{Bounds, Score},
};

pub type Bucket = [AtomicU64; 4];

/// With fewer, the bucket's number and the entry would not hold the whole hash between them.
pub const FEWEST_BUCKETS: usize = 1 << 12;

/// A position's key, scrambled, in the top 56 bits.
#[derive(Clone, Copy, Default)]
pub struct Hash(pub u64);

impl Hash {
    /// Only a position and its mirror image have the same one. `last_mover` is that side's discs.
    #[cfg_attr(optimised, inline(always))]
    pub fn of(last_mover: u64, occupied: u64) -> Self {
        let key = (occupied + bits::BOTTOM) | last_mover;
        Self(key.min(bits::mirror(key)).wrapping_mul(0x9E37_79B9_7F4A_7C15 << 8))
    }

    #[cfg_attr(optimised, inline(always))]
    const fn tag(self) -> u64 {
        self.0 << 12
    }

    #[cfg_attr(optimised, inline(always))]
    const fn owns(self, entry: u64) -> bool {
        (entry ^ self.tag()) >> 20 == 0
    }
}

#[derive(Clone, Copy)]
pub struct TranspositionTable<'a>(pub &'a [Bucket]);

impl TranspositionTable<'_> {
    #[cfg_attr(optimised, inline(always))]
    fn index(self, hash: Hash) -> usize {
        ((u128::from(hash.0) * self.0.len() as u128) >> 64) as usize
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn prefetch(self, hash: Hash) {
        prefetch_index::prefetch_index(self.0, self.index(hash));
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn get(self, hash: Hash) -> Bounds {
        let entries = self.0[self.index(hash)].iter().rev().map(|slot| slot.load(Relaxed));
        unpack(entries.fold(0, |found, entry| select_unpredictable(hash.owns(entry), entry, found)))
    }

    /// Adds to the position's entry, or else replaces the one that took the fewest nodes to find.
    #[cfg_attr(optimised, inline(always))]
    pub fn keep(self, hash: Hash, bounds: Bounds, nodes: u64) {
        let bucket = &self.0[self.index(hash)];
        let entries = bucket.each_ref().map(|slot| slot.load(Relaxed));
        let rank = |slot: usize| {
            let worth = select_unpredictable(hash.owns(entries[slot]), 0, work(entries[slot]) + 1);
            worth << 2 | slot as u64
        };
        let slot = rank(0).min(rank(1)).min(rank(2).min(rank(3))) as usize % 4;
        let old = select_unpredictable(hash.owns(entries[slot]), entries[slot], 0);
        let work = work(old).max((u64::BITS - nodes.leading_zeros()).into());
        bucket[slot].store(hash.tag() | work << 12 | pack(bounds.and(unpack(old))), Relaxed);
    }

    /// Spreads the entries of the table's first half, which was a table itself, over the whole.
    pub fn spread_out(self) {
        let half = self.0.len() / 2;
        // Rounded down, so that a bucket's hashes are all within 2⁴⁴ above its multiple of this.
        let hashes_per_bucket = (1 << 56) / half as u64;
        // From the end, so that an entry only ever moves to a bucket already emptied.
        for index in (0..half).rev() {
            let lowest_hash = index as u64 * hashes_per_bucket;
            let entries = self.0[index].each_ref().map(|slot| slot.load(Relaxed));
            self.0[index].iter().for_each(|slot| slot.store(0, Relaxed));
            for (slot, entry) in entries.into_iter().enumerate().filter(|&(_, entry)| entry != 0) {
                let hash = lowest_hash + (entry >> 20).wrapping_sub(lowest_hash) % (1 << 44);
                self.0[self.index(Hash(hash << 8))][slot].store(entry, Relaxed);
            }
        }
    }

    pub fn clear(self) {
        self.0.iter().flatten().for_each(|slot| slot.store(0, Relaxed));
    }
}

#[cfg_attr(optimised, inline(always))]
const fn work(entry: u64) -> u64 {
    entry >> 12 & 0xff
}

#[cfg_attr(optimised, inline(always))]
const fn pack(Bounds { low, high }: Bounds) -> u64 {
    ((Bounds::BEYOND - high) << 6 | (Bounds::BEYOND + low)) as u64
}

#[cfg_attr(optimised, inline(always))]
const fn unpack(entry: u64) -> Bounds {
    let (low, high) = ((entry & 63) as Score, (entry >> 6 & 63) as Score);
    Bounds { low: low - Bounds::BEYOND, high: Bounds::BEYOND - high }
}
