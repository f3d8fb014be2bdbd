//! Games as people log them, split into moves that are still as written.

mod cells;
mod columns;
mod gather;
mod logged;
mod scan;
mod vocabulary;

pub use gather::Log;
pub use logged::{Logged, Numbering, ParseNumberingError, Place, Slip};
