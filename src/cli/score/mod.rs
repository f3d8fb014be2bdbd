//! `noughts score`

mod ask;
mod command;
mod file;
mod report;

pub use ask::ask_all;
pub use command::{Args, run};
pub use report::{percent, summary};
