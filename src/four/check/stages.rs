//! Every stage that a game could pass through on its way to a board, lines aside.
//!
//! A stage is a height for each column, so there are at most 7⁷. It can occur when the starter
//! leads by no disc or one, and some stage with one disc fewer can occur: between two such stages
//! the disc is always of the side to move. The 49 heights of the first two columns are the bits of
//! one word, which keeps even the worst board to milliseconds.

use crate::{
    common::Mark,
    four::rules::{Board, Column, Place, Places, bits},
};

/// How far one more disc in each of the first two columns moves a stage's bit.
const SHIFTS: [usize; 2] = [1, 8];
const BITS: usize = 56;

/// The heights of the other five columns.
#[derive(Clone, Copy)]
struct Pile {
    /// How many more of its discs are the starter's.
    lead: i8,
    /// A bit for each of the five that is not empty.
    used: u8,
}

pub(super) struct Stages {
    /// How far one more disc in each of the five columns moves a pile's index.
    strides: [usize; 5],
    piles: Vec<Pile>,
    /// For each pile, the stages that can occur.
    reached: Vec<u64>,
}

impl Stages {
    /// For a board with no floating disc.
    pub(super) fn of(board: Board, first: Mark) -> Self {
        let [left, next, others @ ..] = Column::ALL.map(|column| leads(board, first, column));
        let mut strides = [0; 5];
        let mut piles = vec![Pile { lead: 0, used: 0 }];
        for (index, leads) in others.into_iter().enumerate() {
            strides[index] = piles.len();
            for more in leads.skip(1) {
                piles.extend_from_within(..strides[index]);
                for pile in piles.iter_mut().rev().take(strides[index]) {
                    *pile = Pile { lead: pile.lead + more, used: pile.used | 1 << index };
                }
            }
        }

        // By a pile's lead, as a byte: the heights of the first two columns that make it 0 or 1.
        let mut in_turn = [0_u64; 256];
        for (low, one) in left.enumerate() {
            for (high, other) in next.clone().enumerate() {
                for lead in [-one - other, 1 - one - other] {
                    in_turn[lead as u8 as usize] |= 1 << (low * SHIFTS[0] + high * SHIFTS[1]);
                }
            }
        }

        let mut stages = Self { strides, reached: Vec::with_capacity(piles.len()), piles };
        for index in 0..stages.piles.len() {
            let allowed = in_turn[stages.piles[index].lead as u8 as usize];
            let start = u64::from(index == 0);
            let entered = stages.below(index).fold(start, |all, pile| all | stages.reached[pile]);
            stages.reached.push(spread(entered, allowed));
        }
        stages
    }

    /// Whether these of the board's discs can have been dropped in turn.
    pub(super) fn contains(&self, discs: Places) -> bool {
        let (pile, bit) = self.locate(discs);
        self.reached[pile] >> bit & 1 == 1
    }

    /// How many orders of moves lead to these stages, which each lack one disc of the board.
    pub(super) fn orders(&self, ends: impl Iterator<Item = Places>) -> u128 {
        // No pile looks back further than the longest stride, so older counts are written over.
        let kept = self.strides[4] + 1;
        let mut counts = vec![0_u128; kept * BITS];
        let row = |pile: usize| pile % kept * BITS;
        for (pile, &reached) in self.reached.iter().enumerate().filter(|(_, set)| **set != 0) {
            let mut ways = [0_u128; BITS];
            ways[0] = u128::from(pile == 0);
            for lower in self.below(pile) {
                let earlier = &counts[row(lower)..][..BITS];
                for bit in bits::ones(reached & self.reached[lower]) {
                    ways[bit] += earlier[bit];
                }
            }
            for bit in bits::ones(reached) {
                let [one, other] = SHIFTS.map(|by| bit.checked_sub(by).map_or(0, |bit| ways[bit]));
                ways[bit] += one + other;
            }
            counts[row(pile)..][..BITS].copy_from_slice(&ways);
        }
        let ends = ends.filter(|&end| self.contains(end)).map(|end| self.locate(end));
        ends.map(|(pile, bit)| counts[row(pile) + bit]).sum()
    }

    /// The height of each column, in a stage that can occur with as many discs as any.
    pub(super) fn fullest(&self) -> [usize; 7] {
        let heights = |mut pile: usize, bit: usize| {
            let mut heights = [bit % SHIFTS[1], bit / SHIFTS[1], 0, 0, 0, 0, 0];
            for (height, stride) in heights[2..].iter_mut().zip(self.strides).rev() {
                (*height, pile) = (pile / stride, pile % stride);
            }
            heights
        };
        let piles = self.reached.iter().enumerate();
        let stages =
            piles.flat_map(|(pile, &set)| bits::ones(set).map(move |bit| heights(pile, bit)));
        stages.max_by_key(|heights| heights.iter().sum::<usize>()).unwrap_or_default()
    }

    /// The piles with one disc fewer.
    fn below(&self, pile: usize) -> impl Iterator<Item = usize> {
        bits::ones(self.piles[pile].used.into()).map(move |column| pile - self.strides[column])
    }

    fn locate(&self, discs: Places) -> (usize, usize) {
        let height = |column: usize| (discs.0 & bits::column(column)).count_ones() as usize;
        let pile = (2..).zip(self.strides).map(|(column, stride)| height(column) * stride).sum();
        (pile, height(0) * SHIFTS[0] + height(1) * SHIFTS[1])
    }
}

/// How far the starter leads within a column, at each of its heights from 0.
fn leads(board: Board, first: Mark, column: Column) -> impl Iterator<Item = i8> + Clone {
    let discs = (1..).map_while(move |row| board.get(Place::at(column, row)?));
    let running = discs.scan(0, move |lead, mark| {
        *lead += if mark == first { 1 } else { -1 };
        Some(*lead)
    });
    std::iter::once(0).chain(running)
}

/// The allowed stages that follow from these by discs in the first two columns alone.
fn spread(entered: u64, allowed: u64) -> u64 {
    let (mut all, mut new) = (0, entered & allowed);
    while new != 0 {
        all |= new;
        new = (new << SHIFTS[0] | new << SHIFTS[1]) & allowed & !all;
    }
    all
}
