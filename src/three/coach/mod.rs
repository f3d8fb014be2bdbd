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

mod best_play;
mod explanation;
mod grade;
mod narration;
mod reason;
mod rebuke;
mod signs;
mod story;
mod telling;
mod voice;
mod wording;

pub use best_play::best_line;
pub use explanation::{Explanation, explain, explain_all, hint};
pub use grade::{Grade, review};
pub use reason::Reason;
pub use story::{Beat, Deed, Story, story};
#[doc(hidden)]
pub use {
    crate::common::Voice,
    narration::{board_told, move_told},
    signs::Sign,
    wording::outlook_told,
};
