//! The lessons.

mod lesson;
mod overview;

pub use lesson::lesson_page;
pub use overview::overview;
