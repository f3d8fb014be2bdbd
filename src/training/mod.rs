//! Things to do on a board: lessons, puzzles, and second tries at a mistake.

mod drill;
mod lessons;
mod progress;
mod puzzle;
mod theme;

pub use drill::{Aim, Drill, Stage};
pub use lessons::{Block, LESSONS, Lesson, Task, step_advice};
pub use progress::Progress;
pub use puzzle::{Challenge, Puzzle, Source};
pub use theme::Theme;
