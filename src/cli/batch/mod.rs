//! What the commands share that answer each record of a file.

mod input;
mod output;

pub use input::{Input, feed, is_stdin};
pub use output::{Output, explain, heading, other_rules};
