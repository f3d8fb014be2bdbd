//! Where a game was won and lost, and a second try at each mistake.

mod grading;
mod moves;
mod own;
mod page;
mod retry;

pub use own::note_match;
pub use page::review;
pub use retry::{retry, take_side};
