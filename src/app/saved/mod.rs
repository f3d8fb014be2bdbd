//! What the page keeps between visits. docs/saved-data.md describes the format.
//!
//! Browsers give tabs no lock on their storage, so nothing here counts by rewriting a total:
//! each finished match has a key of its own.

mod backup;
mod entry;
mod folder;
mod format;
mod key;
mod pack;
mod profile;
mod settings;
mod store;
mod tables;
mod transfer;

pub use backup::{Backup, ImportError};
pub use entry::Entry;
pub use folder::{Folder, Within};
pub use format::Unreadable;
pub use key::{Key, Section};
pub use profile::Profile;
pub use settings::Settings;
pub use store::{Shelf, Trouble};
pub use transfer::Imported;
