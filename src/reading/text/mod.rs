//! Free text, in which a record is a line, a block of rows, or a run of lines with a move each.
//!
//! `label` takes off what numbers a line, and `content` says what the rest is. `sheet` gathers the
//! lines into records, with `transcript` for a run of moves and `turn_words` for whose turn it is.

mod content;
mod label;
mod sheet;
mod transcript;
mod turn_words;

pub use content::{holds_record, open_brackets};
pub use sheet::Sheet;
