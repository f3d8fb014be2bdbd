//! `noughts tournament`

mod command;
mod contest;
mod csv;
mod pattern;
mod report;

pub use command::{Args, run};
