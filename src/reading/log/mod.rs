//! Games as people log them, split into moves that are still as written.

mod cells;
mod columns;
mod gather;
mod lines;
mod logged;
mod numbering;
mod rows;
mod scan;
mod sink;
mod vocabulary;

pub use logged::{Logged, Place, Slip};
pub use numbering::{Numbering, ParseNumberingError, Vote};
pub use sink::Log;
