//! Plans: a few rules that win, or hold the draw, whatever the other side does.
//!
//! The side with the plan is its *keeper*, and the other side is to move. A plan is proved by
//! walking it against every reply, with no solver.
//!
//! ```
//! use noughts::{Mark, four::{notation::read_game, plan::{self, Goal}}};
//!
//! // O wins by playing on top of X every time.
//! let position = read_game("4445411555", Mark::X)?.position();
//! let proved = plan::find(position, Goal::Win).expect("there is a plan");
//! assert!(proved.plan.ties.is_empty() && !proved.needs_spares);
//! # Ok::<(), noughts::four::notation::MovesError>(())
//! ```

mod finder;
mod rules;
mod walk;

pub use finder::find;
pub use rules::{Goal, Plan, Rule, Spare};
pub use walk::{Proof, prove};
