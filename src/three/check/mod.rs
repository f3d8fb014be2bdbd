//! Could this board occur in a legal game of Classic?
//!
//! ```
//! use noughts::{Mark, check::{Fault, Verdict, check}};
//!
//! let Verdict::Unreachable(why) = check("XXXOO...O".parse()?, Mark::X) else { panic!() };
//! assert_eq!(why.faults, [Fault::MovedAfterWin]);
//! assert_eq!(why.repairs[0].to_string(), "XXXOO....");
//! # Ok::<(), noughts::ParseBoardError>(())
//! ```

mod examples;
mod fault;
mod history;
mod verdict;
mod verify;
mod wording;

pub(crate) use examples::EXAMPLES;
pub use fault::{Fault, faults};
pub use verdict::{LateMove, Reachable, Unreachable, Verdict, check, is_reachable};
#[doc(hidden)]
pub use verify::{Comparison, verify};
pub(crate) use wording::lines;
#[doc(hidden)]
pub use wording::summarize;
#[doc(hidden)]
pub use {crate::common::game::NoGame, verdict::game_reaching};
