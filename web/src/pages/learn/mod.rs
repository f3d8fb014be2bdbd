//! The lessons.

mod lesson;
mod overview;

pub use lesson::LessonPage;
pub use overview::Overview;
