//! Boards as they are written.
//!
//! `symbol` says what a character or a word can stand for, and `cut` parts text into symbols.
//! `line` reads a whole board from them, and `row` and `block` one that is drawn on several lines.
//! `legend` then settles what the symbols mean.

mod block;
mod cut;
mod legend;
mod line;
mod row;
mod symbol;

pub use block::{drawings, in_field};
pub use legend::{Cells, Grid, Legend};
pub use line::{among_words, on_a_line, plain};
pub use row::{Row, RowKind};
pub use symbol::Symbol;
