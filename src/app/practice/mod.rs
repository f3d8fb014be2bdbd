//! Lessons, puzzles and second tries, as someone works through them.

mod attempts;
mod course;
mod credit;
mod drill;
mod feedback;
mod progress;
mod quiz;
mod ticket;

pub use attempts::{Attempt, Attempts};
pub use course::Course;
pub use credit::Credit;
pub use drill::{Bookmark, Drill, Stage, Standing};
pub use feedback::Feedback;
pub use progress::Progress;
pub use quiz::Quiz;
pub use ticket::Ticket;
