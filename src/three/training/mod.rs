//! Things to do on a board: lessons and puzzles.

mod aim;
mod lessons;
mod puzzle;
mod theme;

pub use aim::Aim;
pub use lessons::{Block, LESSONS, Lesson, Task, step_advice};
pub use puzzle::{Challenge, Puzzle, Source};
pub use theme::Theme;
