//! The reader of pasted text, which is fetched apart from the pages that use it.

use noughts::notation::{self, ReadError, Reading, Symbols};
use wasm_split_helpers::wasm_split;

use super::lazy::Fetched;

pub type Boards = Vec<Result<Reading, ReadError>>;

#[derive(Clone, Copy)]
pub struct Reader {
    pub boards: fn(&str, Option<&Symbols>) -> Boards,
}

#[wasm_split(reader, fallible)]
pub fn fetch() -> Fetched<Reader> {
    Ok(Reader { boards: notation::read_boards })
}
