//! Games and boards from text.

mod cells;
mod entries;
mod found;
mod grid;
mod layout;
mod plain;
mod reader;
mod sheet;
mod spelling;
mod table;

pub use plain::{MovesError, read_board, read_game};
#[doc(hidden)]
pub use {
    found::{ReadError, Reading, Subject, Wanted},
    plain::{before_score, read_column},
    reader::Reader,
};
