//! What the front ends do with the games, and keep between visits. None of it is stable API.

mod drill;
pub mod link;
mod progress;
pub mod saved;
pub mod series;

pub use drill::{Drill, Stage};
pub use progress::Progress;
