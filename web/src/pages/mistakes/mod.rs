//! The player's own mistakes as puzzles, from every game on one page.

mod page;
mod puzzle;
mod study;

pub use page::mistakes;
pub use study::Study;
