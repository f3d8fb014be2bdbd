//! Could this board occur? Nothing here touches the match or a tally.

mod checker;
mod finding;
mod page;
mod primer;
mod worksheet;

pub use page::check;
pub use primer::Primer;
