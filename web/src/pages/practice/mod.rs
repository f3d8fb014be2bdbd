//! Puzzles by theme, and one for the day.

mod page;
mod puzzle;
mod themes;

pub use page::practice;
