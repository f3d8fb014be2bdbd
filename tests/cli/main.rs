//! The commands, run as a user runs them.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

mod check;
mod commands;
#[cfg(unix)]
mod docs;
mod export;
mod files;
mod four;
mod games;
#[cfg(unix)]
#[path = "../support/installed.rs"]
mod installed;
mod play;
mod round_trip;
mod run;
mod solve;
mod threads;
