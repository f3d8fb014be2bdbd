//! Why a move is good or bad, and where a game was lost.
//!
//! ```
//! use noughts::{Mark, four::{Book, coach, notation::read_game, solver::Solver}};
//!
//! let mut solver = Solver::new().with_book(Book::built_in());
//! let position = read_game("4455", Mark::X)?.position();
//! let hint = coach::hint(&solver.move_values(position)).expect("the game is not over");
//! assert!(matches!(hint.reason, coach::Reason::Forces(_)));
//! println!("Play {}. {hint}", hint.column);
//! # Ok::<(), noughts::four::notation::MovesError>(())
//! ```

mod beat;
mod drawing;
mod explanation;
mod narration;
mod reason;
mod rebuke;
mod review;
mod sign;
mod wording;

pub use explanation::{Explanation, best_line, explain, explain_all, hint};
pub use reason::Reason;
pub use review::{Grade, review};
#[doc(hidden)]
pub use {
    beat::beat,
    explanation::natural,
    narration::{board_told, column_told, move_told, moves_told},
    sign::Sign,
    wording::outlook_told,
};
