//! Rows of fields under names: a delimited file, or the objects of JSON.
//!
//! `names` knows what columns are called, and `layout` finds in a header those to read. `rows` makes
//! records of the rows, with `log` for games that take a row for each move. `delimited` parts
//! the lines of a file into fields.

mod delimited;
mod layout;
mod log;
mod names;
mod rows;

pub use delimited::{Delimited, Splitter};
pub use layout::{Games, Layout};
pub use rows::Rows;
