//! What the commands share that answer each record of a file.

mod decode;
mod input;
mod mistaken;
mod output;
mod unread;

pub use input::{feed, is_stdin};
pub use output::{Output, heading};
pub use unread::{Unread, explain};
