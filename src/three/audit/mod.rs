//! Holds a bot against every line of play, as X and as O.
//!
//! ```
//! use noughts::{Position, Rng, Rules, audit::{Verdict, audit_bot}};
//!
//! let mut lowest = |position: Position, _: &mut Rng| position.moves().first();
//! let report = audit_bot(&mut lowest, Rules::Classic, 1, &mut Rng::new(0));
//! assert_eq!(report.verdict(), Verdict::Beatable);
//! assert!(report.losing_game.is_some_and(|game| game.position().is_over()));
//! ```

mod findings;
mod protocol;
mod walk;

pub use findings::{Breakdown, Cause, NoMove, Report, Slip, Verdict};
#[doc(hidden)]
pub use findings::{fatal_mistake, unavoidable_losses};
#[doc(hidden)]
pub use protocol::{QuestionError, question, read_answer, read_question};

#[doc(hidden)]
pub use crate::common::question::Mismatch;
#[doc(hidden)]
pub use walk::audit;
pub(crate) use walk::audit_as;
pub use walk::audit_bot;
