//! Where a position's byte is in the book.
//!
//! A *shape* is the set of places that are occupied. Shapes come in order of ply and then as
//! numbers, each standing for its mirror image too. Within a shape comes every way to give half of
//! its discs to the mover, in the order of the combinatorial number system.

use std::sync::LazyLock;

use crate::four::rules::bits;

/// The last ply that the book holds.
pub const DEPTH: u8 = 10;

struct Index {
    /// For each ply, its shapes in order.
    shapes: Vec<Vec<u64>>,
    /// Where each ply's bytes start, and then where the last ends.
    starts: Vec<usize>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index { shapes: vec![vec![0]], starts: vec![0] };
    for ply in 0..=usize::from(DEPTH) {
        index.starts.push(index.starts[ply] + index.shapes[ply].len() * choose(ply, ply / 2));
        if ply < DEPTH.into() {
            index.shapes.push(with_one_more_disc(&index.shapes[ply]));
        }
    }
    index
});

/// How many bytes there are.
pub fn size() -> usize {
    INDEX.starts[usize::from(DEPTH) + 1]
}

/// Whether a ply ends after this many bytes.
pub fn ends_a_ply(length: usize) -> bool {
    INDEX.starts[1..].contains(&length)
}

/// The place of a position, unless it lies too deep.
pub fn of(mover: u64, occupied: u64) -> Option<usize> {
    let ply = occupied.count_ones() as usize;
    let (occupied, mover) = (occupied, mover).min((bits::mirror(occupied), bits::mirror(mover)));
    let shape = INDEX.shapes.get(ply)?.binary_search(&occupied).ok()?;
    let own_discs = bits::ones(occupied).enumerate().filter(|&(_, bit)| mover >> bit & 1 == 1);
    let colouring: usize = own_discs.zip(1..).map(|((disc, _), nth)| choose(disc, nth)).sum();
    Some(INDEX.starts[ply] + shape * choose(ply, ply / 2) + colouring)
}

fn with_one_more_disc(shapes: &[u64]) -> Vec<u64> {
    let grow = |&shape: &u64| bits::ones(bits::playable(shape)).map(move |bit| shape | 1 << bit);
    let mut grown: Vec<u64> =
        shapes.iter().flat_map(grow).map(|shape| shape.min(bits::mirror(shape))).collect();
    grown.sort_unstable();
    grown.dedup();
    grown
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}
