//! Could this board occur in a legal game?
//!
//! ```
//! use noughts::{Mark, four::check::{Fault, Verdict, check}};
//!
//! let board = "......./......./......./......./...X.../...O...".parse()?;
//! let Verdict::Unreachable(why) = check(board, Mark::X) else { panic!() };
//! assert_eq!(why.faults, [Fault::NoOrder]);
//! assert!(why.reachable_if_other_starts);
//! # Ok::<(), noughts::four::ParseBoardError>(())
//! ```

mod examples;
mod fault;
mod history;
mod stages;
mod verdict;
mod wording;

pub(crate) use examples::EXAMPLES;
pub use fault::{Fault, faults};
#[doc(hidden)]
pub use verdict::game_reaching;
pub use verdict::{Reachable, Unreachable, Verdict, check, is_reachable};
