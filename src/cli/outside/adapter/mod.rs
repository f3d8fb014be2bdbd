//! Runs a Python or JavaScript function as a bot, with no glue.
//!
//! A small script in each language loads the `source` file and calls its function with whatever
//! it is sent. All the rest is here: the `convention` by which the function takes a board and
//! gives a move, the `options` that list the usual ones, and the `trial` boards that tell them
//! apart.

mod call;
mod convention;
mod options;
mod source;
mod trial;

pub use call::Adapter;
pub use source::Source;
