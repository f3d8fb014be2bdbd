//! `noughts tournament`

mod command;
mod contest;
mod csv;
mod report;

pub use command::{Args, run};
