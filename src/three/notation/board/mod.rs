//! The reader of boards, over the records that `reading` makes.
//!
//! - In free text, `sheet` takes each line. `margin` strips what stands around its squares, and `line`
//!   says whether the rest is whole boards, a `row` or a row of a table that is `unheaded`.
//! - `drawing` gathers rows into a `block`, `dividers` picks the real ones, and `grid` lines up each three.
//! - In a table, `columns` finds the squares from the `places` in its header. Each cell is read `apart`.
//! - `answers` gives each board its label, and `meaning` turns its nine symbols into marks.

mod answers;
mod apart;
mod block;
mod columns;
mod dividers;
mod drawing;
mod grid;
mod line;
mod margin;
mod meaning;
mod places;
mod reader;
mod row;
mod sheet;
mod templates;
mod unheaded;

pub use reader::{Reader, read_board, read_boards};
