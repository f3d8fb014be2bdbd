//! Things to do on a board: lessons and puzzles. None of it needs the solver.

mod ending;
mod lesson;
mod lessons;
mod puzzle;
mod theme;

pub use ending::ending;
pub use lesson::{Lesson, Task, lines_through};
pub use lessons::LESSONS;
pub use puzzle::Puzzle;
pub use theme::Theme;

pub use crate::common::training::{Aim, Block, Topic};
