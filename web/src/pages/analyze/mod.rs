//! Both sides played freely, with the value of every move.

mod analysis;
mod moves;
mod page;

pub use page::Analyze;
