//! The room for the main table. It is reserved at once but used by halves, as searches earn it,
//! so a small question touches little of it.

use memmap2::MmapMut;
use zerocopy::{FromBytes, IntoBytes};

use super::table::{Bucket, FEWEST_BUCKETS, TranspositionTable};

/// The table doubles when this many nodes have been searched for each of its buckets.
const NODES_PER_BUCKET: u64 = 4;

/// The most to take from the heap, where running out cannot be survived.
const HEAP_LIMIT: usize = 256 << 20;

pub struct Memory {
    room: Room,
    /// How many buckets are in use, and how many there can be: that times a power of two.
    buckets: usize,
    limit: usize,
}

enum Room {
    Mapped(MmapMut),
    /// For WebAssembly, and when the system refuses the mapping.
    Heap(Vec<u64>),
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        let bytes = bytes.max(FEWEST_BUCKETS * size_of::<Bucket>());
        let (room, bytes) = match MmapMut::map_anon(bytes) {
            Ok(map) => {
                // Large pages save a miss in the address cache at nearly every look-up.
                #[cfg(target_os = "linux")]
                map.advise(memmap2::Advice::HugePage).ok();
                (Room::Mapped(map), bytes)
            }
            Err(_) => (Room::Heap(vec![0; bytes.min(HEAP_LIMIT) / 8]), bytes.min(HEAP_LIMIT)),
        };
        let most = bytes / size_of::<Bucket>();
        let doublings = (most / FEWEST_BUCKETS).ilog2();
        Self { room, buckets: most >> doublings, limit: most >> doublings << doublings }
    }

    pub fn table(&mut self) -> TranspositionTable<'_> {
        let bytes = match &mut self.room {
            Room::Mapped(map) => &mut map[..],
            Room::Heap(words) => words.as_mut_bytes(),
        };
        match <[Bucket]>::mut_from_prefix_with_elems(bytes, self.buckets) {
            Ok((buckets, _)) => TranspositionTable(buckets),
            Err(_) => unreachable!("the room is aligned, and holds every bucket"),
        }
    }

    /// Grows the table to suit this many nodes, and tells at how many it should grow again.
    pub fn grow_for(&mut self, nodes: u64) -> u64 {
        while self.buckets < self.limit {
            let enough_for = self.buckets as u64 * NODES_PER_BUCKET;
            if nodes < enough_for {
                return enough_for;
            }
            self.buckets *= 2;
            self.table().spread_out();
        }
        u64::MAX
    }

    pub fn clear(&mut self) {
        self.table().clear();
        self.buckets >>= (self.buckets / FEWEST_BUCKETS).ilog2();
    }
}
