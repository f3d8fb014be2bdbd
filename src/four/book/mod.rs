//! The values of the early positions, which take longest to search.

mod index;

use std::{borrow::Cow, collections::HashSet, fmt};

use super::{
    rules::{Position, bits},
    score::{self, Bounds, Score},
};
use crate::common::{Mark, Value};

/// The bytes are this, and then one for each position: 0 if it is missing, or its score plus
/// [`DRAW`]. They may stop at the end of any ply.
const HEADER: &[u8] = b"noughts four book 1\n";
const DRAW: Score = 32;

/// The exact values of positions up to ply 10, for a [`Solver`](super::solver::Solver) to look up.
///
/// A book may lack any of them. What it lacks is searched.
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    bytes: Cow<'static, [u8]>,
}

/// The bytes were not those of a [`Book`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a Four in a Row book of this release, or it is cut short")]
#[non_exhaustive]
pub struct BookError;

impl Book {
    /// The last ply that a book can hold.
    pub const DEPTH: u8 = index::DEPTH;

    /// The book that comes with the library. A program that never calls this does not carry it.
    pub fn built_in() -> Self {
        Self { bytes: Cow::Borrowed(include_bytes!("book.bin")) }
    }

    /// A book from what [`Self::as_bytes`] gave. Its values are taken on trust.
    ///
    /// # Errors
    ///
    /// If the bytes do not have the form of a book.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, BookError> {
        match bytes.strip_prefix(HEADER) {
            Some(entries) if index::ends_a_ply(entries.len()) => Ok(Self { bytes: bytes.into() }),
            _ => Err(BookError),
        }
    }

    /// The book as it is stored.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The value for the side to move, if the book holds it. It holds no finished game.
    pub fn value(&self, position: Position) -> Option<Value> {
        Some(score::to_value(self.score(position.mover, position.occupied)?, position.ply()))
    }

    /// A book that holds nothing yet.
    #[doc(hidden)]
    pub fn empty() -> Self {
        Self { bytes: [HEADER, &vec![0; index::size()]].concat().into() }
    }

    /// Records a value, unless the position lies too deep.
    #[doc(hidden)]
    pub fn insert(&mut self, position: Position, value: Value) {
        if let Some(index) = index::of(position.mover, position.occupied) {
            let score = score::of_value(value, position.ply());
            self.bytes.to_mut().resize(HEADER.len() + index::size(), 0);
            self.bytes.to_mut()[HEADER.len() + index] = (DRAW + score) as u8;
        }
    }

    /// The unfinished positions of one ply, without mirror images. Neighbours in the list share
    /// most of their moves.
    #[doc(hidden)]
    pub fn positions(ply: u8) -> Vec<Position> {
        (0..ply).fold(vec![Position::new(Mark::X)], |positions, _| {
            let mut seen = HashSet::new();
            let children = |position: Position| {
                position.moves().centre_first().map(move |column| position.after(column))
            };
            let is_new = |child: &Position| {
                !child.is_over() && !seen.contains(&child.mirrored()) && seen.insert(*child)
            };
            positions.into_iter().flat_map(children).filter(is_new).collect()
        })
    }

    /// The score if the book holds it. Otherwise the last move scores no more than the best one
    /// did, and that goes for every disc that could have been the last.
    pub(super) fn bounds(&self, Position { mover, occupied, .. }: Position) -> Bounds {
        if let Some(score) = self.score(mover, occupied) {
            return Bounds::exactly(score);
        }
        let waiter = mover ^ occupied;
        let on_top = bits::ones(waiter & !(occupied >> 1)).map(|bit| 1 << bit);
        let best = on_top.filter_map(|disc| self.score(waiter ^ disc, occupied ^ disc)).min();
        Bounds { high: best.unwrap_or(Bounds::BEYOND), ..Bounds::ANY }.flipped()
    }

    #[inline]
    pub(super) fn score(&self, mover: u64, occupied: u64) -> Option<Score> {
        let ply = occupied.count_ones() as u8;
        if ply > Self::DEPTH {
            return None;
        }
        let score =
            Score::from(*self.bytes.get(HEADER.len() + index::of(mover, occupied)?)?) - DRAW;
        (-score::win_on(ply + 2)..=score::win_on(ply + 1)).contains(&score).then_some(score)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").finish_non_exhaustive()
    }
}
