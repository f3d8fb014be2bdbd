//! Boards and move lists from people's text.
//!
//! ```
//! use noughts::notation::{read_board, read_boards};
//!
//! let reading = read_board("[[1, 2, 0], [0, 1, 0], [0, 0, 2]]", None)?;
//! assert_eq!(reading.board.to_string(), "XO..X...O");
//! assert_eq!(reading.notes[0].to_string(), "1 was read as X, 2 as O and 0 as empty");
//!
//! let worksheet = read_boards("1. XO./.X./..O\n2. XO./.X./.O\n", None);
//! assert!(worksheet[0].is_ok());
//! assert_eq!(worksheet[1].as_ref().map_err(|error| error.line()), Err(2));
//! # Ok::<(), noughts::notation::ReadError>(())
//! ```

mod board;
mod moves;

pub use board::{
    Note, ParseSymbolsError, ReadError, Reader, Reading, Symbols, read_board, read_boards,
};
#[doc(hidden)]
pub use moves::read_square;
pub use moves::{MovesError, read_game};
