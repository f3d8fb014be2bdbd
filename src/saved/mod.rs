//! What the page keeps between visits. docs/saved-data.md describes the format.
//!
//! Browsers give tabs no lock on their storage, so nothing here counts by rewriting a total:
//! each finished match has a key of its own.

mod backup;
mod entry;
mod format;
mod store;

pub use backup::{Backup, ImportError};
pub use entry::{Entry, Key, Settings, Unreadable};
pub use store::{Shelf, Store, Trouble};
