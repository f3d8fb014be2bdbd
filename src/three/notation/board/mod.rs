//! The reader of boards, over the records that `reading` makes.
//!
//! - In free text, `words` and `templates` cut a line into `symbol`s, and `line` says whether they are
//!   whole boards or a row. `block` gathers rows, `dividers` picks the real ones, and `grid` lines up
//!   each three. `sheet` gives each board its label.
//! - In a table, `columns` finds the squares from the `places` in its header, or `unheaded` from the rows.
//! - `meaning` turns nine symbols into a board.

mod block;
mod columns;
mod dividers;
mod grid;
mod line;
mod meaning;
mod places;
mod reader;
mod sheet;
mod symbol;
mod templates;
mod unheaded;
mod words;

pub use reader::{Reader, read_board, read_boards};
pub use symbol::{ParseSymbolsError, Symbols};
