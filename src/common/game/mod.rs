//! What a game implements in its own folder, so that all the rest is written once.
//!
//! | Trait | On | Is enough for |
//! | --- | --- | --- |
//! | [`Playable`] | its rules | a history, series, rooms, saved data and environments |
//! | [`Solved`] | its rules | bots, analysis, review, audit, score and tournaments |
//! | [`Coached`] | its history | hints and reasons that the page draws |
//! | [`Taught`] | its history | the check, lessons and puzzles |
//! | [`Diagnosed`] | its history | puzzles from the player's own mistakes |

mod coached;
mod history;
mod lapse;
mod review;
mod ruled;
mod solved;
pub mod story;
mod taught;
mod turning_point;

pub use coached::{Brief, Coached, Ending, PlanStep, PlanTold, Proved, Signpost, Story, Told};
pub use history::History;
pub use lapse::{Diagnosed, Lapse};
pub use review::{Review, Side, Step};
pub use ruled::{Misread, Playable, Ruled};
pub use solved::{Explained, PlanJson, Solved};
pub use taught::{Challenge, Finding, NoGame, Puzzle, Taught, Theme};
pub use turning_point::TurningPoint;
