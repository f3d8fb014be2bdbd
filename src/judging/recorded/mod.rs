//! Files of recorded answers: a position and the move that was given for it, in each record.

mod columns;
mod reader;
mod spoken;

pub use reader::{Recorded, RecordedReader, Unreadable};
