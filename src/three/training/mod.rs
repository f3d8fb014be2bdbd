//! Things to do on a board: lessons and puzzles.

mod aim;
mod lesson;
mod lessons;
pub mod primer;
mod puzzle;
mod theme;

pub use lesson::{Lesson, Task, step_advice};
pub use lessons::LESSONS;
pub use puzzle::{Challenge, Puzzle};
pub use theme::Theme;

pub use crate::common::training::{Aim, Block, Lesson as AnyLesson, Source, Topic};
