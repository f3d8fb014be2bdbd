//! `noughts check`

mod command;
mod report;
mod verdict;

pub use command::{Args, judge, run};
pub use report::Report;
