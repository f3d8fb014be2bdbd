//! The exact value of any position.
//!
//! ```
//! use noughts::{Mark, four::{Book, notation::read_game, solver::{Solver, Value}}};
//!
//! let mut solver = Solver::new().with_book(Book::built_in());
//! let position = read_game("4455", Mark::X)?.position();
//! assert_eq!(solver.value(position), Value::Win(3));
//! assert_eq!(format!("{:?}", solver.best_moves(position)), "{3, 6}");
//! # Ok::<(), noughts::four::notation::MovesError>(())
//! ```

mod choices;
mod deadline;
mod engine;
mod follow_up;
mod lines;
mod memory;
mod move_values;
mod moves;
mod node;
#[doc(hidden)]
pub mod oracle;
mod order;
mod recent;
mod residue;
mod search;
mod table;
mod tables;
mod team;
mod weights;

use std::fmt;

pub(crate) use choices::Choices;
use engine::Engine;
#[doc(hidden)]
pub use follow_up::score_by_following_up;
pub use move_values::MoveValues;
#[doc(hidden)]
pub use {order::Weights, weights::TUNED};

use super::{
    book::Book,
    rules::{Columns, Position},
    score::{self, Bounds, Score},
};
use crate::common::crew::Worker;
pub use crate::common::{Prospect, Value};

/// So many plies ahead, every game has ended.
pub(crate) const WHOLE_GAME: u8 = 42;

/// Searches positions, and remembers what it finds: keep one for a whole game or file.
///
/// Memory, threads and the book change how long an answer takes, never the answer.
pub struct Solver {
    megabytes: usize,
    threads: usize,
    book: Option<Book>,
    /// Made at the first question.
    engine: Option<Engine>,
}

impl Solver {
    /// How many megabytes the tables may take, unless [`Self::with_memory`] says otherwise.
    pub const DEFAULT_MEMORY: usize = 64;

    /// One thread and no book. It takes no memory until it is asked something.
    pub const fn new() -> Self {
        Self { megabytes: Self::DEFAULT_MEMORY, threads: 1, book: None, engine: None }
    }

    /// Looks up what this book holds, in place of searching for it.
    #[must_use]
    pub fn with_book(self, book: Book) -> Self {
        Self { book: Some(book), ..self }
    }

    /// Bounds the tables, which start small and grow as they fill. Whatever the bound, they take
    /// 128 KB, and up to 512 KB for each thread.
    #[must_use]
    pub fn with_memory(self, megabytes: usize) -> Self {
        Self { megabytes, engine: None, ..self }
    }

    /// Shares long searches between this many threads, from 1 to 256. One search uses up to 8.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), engine: None, ..self }
    }

    /// The value for the side to move. A game that has been won is `Loss(0)`.
    pub fn value(&mut self, position: Position) -> Value {
        finished(self.value_within(position, u64::MAX))
    }

    /// [`Self::value`], unless it takes more than about this many nodes. The work is not lost:
    /// asking again goes on from there.
    pub fn value_within(&mut self, position: Position, nodes: u64) -> Option<Value> {
        let (engine, book) = self.parts();
        Some(score::to_value(engine.score(position, Bounds::ANY, book, nodes)?, position.ply()))
    }

    /// The result without its distance, which is quicker to find.
    pub fn prospect(&mut self, position: Position) -> Prospect {
        finished(self.prospect_within(position, u64::MAX))
    }

    /// [`Self::prospect`], unless it takes more than about this many nodes.
    pub fn prospect_within(&mut self, position: Position, nodes: u64) -> Option<Prospect> {
        let (engine, book) = self.parts();
        Some(match engine.score(position, Bounds { low: -1, high: 1 }, book, nodes)? {
            ..0 => Prospect::Loss,
            0 => Prospect::Draw,
            1.. => Prospect::Win,
        })
    }

    /// The value of each legal move.
    pub fn move_values(&mut self, position: Position) -> MoveValues {
        finished(MoveValues::gather(position, |after| Some(self.value(after))))
    }

    /// [`MoveValues::best`], without the work of valuing the other moves.
    pub fn best_moves(&mut self, position: Position) -> Columns {
        finished(self.best_moves_within(position, u64::MAX))
    }

    /// [`Self::best_moves`], unless one of its searches takes more than about this many nodes.
    fn best_moves_within(&mut self, position: Position, nodes: u64) -> Option<Columns> {
        let (engine, book) = self.parts();
        let best = engine.score(position, Bounds::ANY, book, nodes)?;
        self.moves_reaching(position, best, nodes)
    }

    /// [`MoveValues::holding`], without the work of finding any distance.
    pub(crate) fn holding_moves(&mut self, position: Position) -> Columns {
        match self.prospect(position) {
            Prospect::Loss => position.moves(),
            Prospect::Draw => finished(self.moves_reaching(position, 0, u64::MAX)),
            Prospect::Win => finished(self.moves_reaching(position, 1, u64::MAX)),
        }
    }

    pub(crate) fn choices(&mut self, position: Position) -> Choices {
        // A move that does not hold then needs no search to show that it is not best.
        let holding = self.holding_moves(position);
        Choices { position, value: self.value(position), best: self.best_moves(position), holding }
    }

    /// The moves that score this much or more.
    fn moves_reaching(&mut self, position: Position, score: Score, nodes: u64) -> Option<Columns> {
        let ((engine, book), range) = (self.parts(), Bounds { low: -score, high: 1 - score });
        position.moves().into_iter().try_fold(Columns::NONE, |found, column| {
            let reaches = engine.score(position.after(column), range, book, nodes)? == -score;
            Some(if reaches { found | column } else { found })
        })
    }

    /// The best moves for a player who sees this many plies ahead: the quickest win in sight, or
    /// else all the moves with no loss in sight, or else the slowest loss. `None` if one of its
    /// searches takes more than about this many nodes.
    #[doc(hidden)]
    pub fn best_moves_in_sight(
        &mut self,
        position: Position,
        plies: u8,
        nodes: u64,
    ) -> Option<Columns> {
        let horizon = position.ply().saturating_add(plies);
        if horizon < WHOLE_GAME && !self.wins_by(position, horizon, nodes)? {
            let mut safe = Columns::NONE;
            for column in position.moves().centre_first() {
                if !self.wins_by(position.after(column), horizon, nodes)? {
                    safe = safe | column;
                }
            }
            if !safe.is_empty() {
                return Some(safe);
            }
        }
        self.best_moves_within(position, nodes)
    }

    /// Whether the side to move can force a win in this many plies or fewer.
    pub(crate) fn wins_within(&mut self, position: Position, plies: u8) -> bool {
        let last = position.ply().saturating_add(plies).min(WHOLE_GAME);
        finished(self.wins_by(position, last, u64::MAX))
    }

    /// Whether the side to move can force a win by this ply of the game.
    fn wins_by(&mut self, position: Position, ply: u8, nodes: u64) -> Option<bool> {
        let is_own_ply = (ply ^ position.ply()) % 2 == 1;
        let wanted = score::win_on(if is_own_ply { ply } else { ply.saturating_sub(1) });
        let (engine, book) = self.parts();
        Some(
            engine.score(position, Bounds { low: wanted - 1, high: wanted }, book, nodes)?
                == wanted,
        )
    }

    /// Orders its moves by other weights than the tuned ones.
    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: Weights) {
        self.parts().0.weights = weights;
    }

    /// How many positions it has searched since it was made or cleared. The last few plies before
    /// a win is due are so quick that all from one position count as one.
    pub fn nodes(&self) -> u64 {
        self.engine.as_ref().map_or(0, |engine| engine.nodes)
    }

    /// Forgets all that it has found.
    pub fn clear(&mut self) {
        if let Some(engine) = &mut self.engine {
            engine.clear();
        }
    }

    fn parts(&mut self) -> (&mut Engine, Option<&Book>) {
        let new = || Engine::new(self.megabytes.saturating_mul(1 << 20), self.threads, TUNED);
        (self.engine.get_or_insert_with(new), self.book.as_ref())
    }
}

/// Its colleagues share its main table, which takes its full size for them.
#[doc(hidden)]
impl Worker for Solver {
    fn colleague(&mut self, threads: usize) -> Self {
        let engine = Some(self.parts().0.colleague(threads));
        Self { threads, book: self.book.clone(), engine, ..*self }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("megabytes", &self.megabytes)
            .field("threads", &self.threads)
            .field("book", &self.book)
            .finish_non_exhaustive()
    }
}

/// The score that other solvers print for this value: 0 for a draw, and for a win 22 minus the
/// discs that the winner has played when it ends. A loss is the negative of the winner's score.
#[doc(hidden)]
pub fn score(position: Position, value: Value) -> i32 {
    score::of_value(value, position.ply())
}

fn finished<T>(answer: Option<T>) -> T {
    answer.unwrap_or_else(|| unreachable!("only a limit on nodes ends a search early"))
}
