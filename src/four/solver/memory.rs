//! The room for the main table. It is reserved at once but used by halves, as searches earn it,
//! so a small question touches little of it.

use std::sync::Arc;

use memmap2::MmapMut;
use self_cell::{MutBorrow, self_cell};
use zerocopy::{FromBytes, IntoBytes};

use super::table::{Bucket, FEWEST_BUCKETS, TranspositionTable};

/// The table doubles when this many nodes have been searched for each of its buckets.
const NODES_PER_BUCKET: u64 = 4;

/// The most to take from the heap, where running out cannot be survived.
const HEAP_LIMIT: usize = 256 << 20;

pub struct Memory {
    room: Arc<Room>,
    /// How many buckets are in use, and how many there can be: that times a power of two.
    buckets: usize,
    limit: usize,
}

self_cell!(
    /// Bytes, seen as buckets that any thread may change.
    struct Room {
        owner: MutBorrow<Bytes>,
        #[covariant]
        dependent: TranspositionTable,
    }
);

enum Bytes {
    Mapped(MmapMut),
    /// For WebAssembly, and when the system refuses the mapping.
    Heap(Vec<u64>),
}

impl Bytes {
    fn zeroed(count: usize) -> Self {
        let Ok(map) = MmapMut::map_anon(count) else {
            return Self::Heap(vec![0; count.min(HEAP_LIMIT) / 8]);
        };
        // Large pages save a miss in the address cache at nearly every look-up.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Self::Mapped(map)
    }

    fn as_table(&mut self) -> TranspositionTable<'_> {
        let bytes = match self {
            Self::Mapped(map) => &mut map[..],
            Self::Heap(words) => words.as_mut_bytes(),
        };
        match <[Bucket]>::mut_from_prefix(bytes) {
            Ok((buckets, _)) => TranspositionTable(buckets),
            Err(_) => unreachable!("the bytes are aligned"),
        }
    }
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        let bytes = Bytes::zeroed(bytes.max(FEWEST_BUCKETS * size_of::<Bucket>()));
        let room = Room::new(MutBorrow::new(bytes), |bytes| bytes.borrow_mut().as_table());
        let most = room.borrow_dependent().0.len();
        let doublings = (most / FEWEST_BUCKETS).ilog2();
        let buckets = most >> doublings;
        Self { room: Arc::new(room), buckets, limit: buckets << doublings }
    }

    pub fn table(&self) -> TranspositionTable<'_> {
        TranspositionTable(&self.room.borrow_dependent().0[..self.buckets])
    }

    /// The same table, for another thread. An entry means what it does only at one size of the
    /// table, so that first takes its full size. An empty one does so without touching its memory.
    pub fn share(&mut self, is_empty: bool) -> Self {
        if is_empty {
            self.buckets = self.limit;
        }
        self.grow_for(u64::MAX);
        Self { room: self.room.clone(), ..*self }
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
        if Arc::get_mut(&mut self.room).is_some() {
            self.buckets >>= (self.buckets / FEWEST_BUCKETS).ilog2();
        }
    }
}
