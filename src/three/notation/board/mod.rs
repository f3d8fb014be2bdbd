//! The board reader. Text goes from symbols to rows to boards:
//!
//! 1. `words` cuts a line into words, each of some number of `symbol`s.
//! 2. `line` says what they amount to: whole boards (with `table` choosing the columns), a `row`,
//!    a rule or a `title`. Under column labels, the `ruler` reads the rows instead.
//! 3. `block` gathers neighbouring rows, `dividers` picks the real ones, and `grid` lines up each
//!    three. `list` gathers squares that have a line each.
//! 4. `meaning` turns nine symbols into a board.

mod block;
mod dividers;
mod grid;
mod line;
mod list;
mod meaning;
mod memo;
mod output;
mod punctuation;
mod reader;
mod reading;
mod row;
mod ruler;
mod symbol;
mod table;
mod title;
mod words;

pub use reader::{Reader, read_board, read_boards};
pub use reading::{Note, ReadError, Reading};
pub use symbol::{ParseSymbolsError, Symbols};
