//! What has been released, and so must keep working. Add to these files, and never take away.
//! Stored data is held by tests/library/saved.rs.
#![allow(clippy::unwrap_used)]

mod api;
#[cfg(feature = "cli")]
mod commands;
mod links;
