//! Boards and games from people's text.
//!
//! ```
//! use noughts::{Mark, Rules, notation::{read_board, read_boards, read_games}};
//!
//! let reading = read_board("[[1, 2, 0], [0, 1, 0], [0, 0, 2]]", None)?;
//! assert_eq!(reading.board.to_string(), "XO..X...O");
//! assert_eq!(reading.notes[0].to_string(), "1 was read as X, 2 as O and 0 as empty");
//!
//! let worksheet = read_boards("1. XO./.X./..O\n2. XO./.X./.O\n", None);
//! assert!(worksheet[0].is_ok());
//! assert_eq!(worksheet[1].as_ref().map_err(|error| error.line()), Err(2));
//!
//! let log = read_games("Game 1: (0, 0), (1, 1), (2, 2)", Rules::Classic, Mark::X, None);
//! let only = log[0].clone()?;
//! assert_eq!((only.game.to_string(), only.label), ("159".into(), Some("Game 1".into())));
//! # Ok::<(), noughts::notation::ReadError>(())
//! ```

mod moves;
mod readings;

#[doc(hidden)]
pub use moves::read_square;
pub use moves::{MovesError, read_game};
pub use readings::{
    GameReading, Reader, Reading, read_board, read_boards, read_games, read_position,
};

pub use crate::reading::{
    Note, Numbering, ParseNumberingError, ParseSymbolsError, ReadError, Symbols,
};
