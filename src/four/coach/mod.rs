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

mod drawing;
mod explanation;
mod following;
mod narration;
mod reason;
mod rebuke;
mod review;
mod route;
mod route_signs;
mod route_words;
mod sign;
mod story;
mod traps;
mod wording;

pub use explanation::{Explanation, best_line, explain, explain_all, hint};
pub use reason::Reason;
pub use review::{Grade, review};
pub use route::Route;
#[doc(hidden)]
pub use {
    explanation::hint_with_plan,
    following::Progress,
    narration::{board_told, column_told, move_told, winning_places_told},
    route::Reach,
    sign::Sign,
    story::story,
    wording::outlook_told,
};
