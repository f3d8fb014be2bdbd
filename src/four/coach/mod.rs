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

mod explanation;
mod reason;
mod review;
mod wording;

pub use explanation::{Explanation, best_line, explain, explain_all, hint};
pub use reason::Reason;
pub use review::{Grade, review};
#[doc(hidden)]
pub use {
    review::won_from_the_start,
    wording::{advice, outlook},
};
