//! Why a move is good or bad, and where a game was lost.
//!
//! ```
//! use noughts::{Mark, Rules, coach::{self, Reason}, notation::read_game};
//!
//! let position = read_game("1259", Rules::Classic, Mark::X)?.position();
//! let hint = coach::hint(position).expect("the game is not over");
//! assert!(matches!(hint.reason, Reason::Forks { .. }));
//! println!("Play {}. {hint}", hint.square);
//! # Ok::<(), noughts::notation::MovesError>(())
//! ```

mod explanation;
mod reason;
mod review;
mod wording;

#[doc(hidden)]
pub use explanation::explain_last;
pub use explanation::{Explanation, best_line, explain, explain_all, hint};
pub use reason::Reason;
pub use review::{Grade, review};
#[doc(hidden)]
pub use wording::{advice, outlook, won_from_the_start};
