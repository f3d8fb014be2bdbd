//! What the pages need of a game, so that each page is written once for all of them.

mod checked;
mod coached;
mod four;
mod review;
mod ruled;
mod taught;
mod three;

pub use checked::{Checked, Finding};
pub use coached::{Coached, Proved, Signpost, Story, Told};
pub use review::{Review, Step};
pub use ruled::Ruled;
pub use taught::{Puzzle, Taught, Theme};
