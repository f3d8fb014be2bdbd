//! `noughts audit`

mod command;
mod examine;
mod report;

pub use command::{Args, run};
pub use examine::{Examined, examine};
pub use report::{breakdown, feedback};
