//! From a file to labelled records. Nothing here knows a game.
//!
//! - [`Records`] tells a `table`, `json` and free text apart, cuts out drawings that stand
//!   `abreast`, and hands each record to a game's [`Sink`].
//! - [`Words`] cuts a line of a board into the symbols of an [`Alphabet`]. [`Items`] keeps each
//!   [`Label`], and what is [`Said`] about whose turn it is, for the board that follows.
//! - [`Log`] is the sink for games of any kind: it gathers their moves as written.

mod abreast;
mod binary;
mod json;
mod label;
mod log;
mod names;
mod quoted;
mod record;
mod records;
mod said;
mod symbol;
mod table;
mod words;

#[cfg(feature = "cli")]
pub use binary::binary;
pub use label::{Items, Label};
pub use log::{Log, Logged, Numbering, ParseNumberingError, Place, Slip, Vote};
pub use names::{
    Columns, ParseColumnsError, counts_moves, is_among, names_board, names_other, series, words_of,
};
pub use record::{Fault, Fit, LIMIT, Lines, Origin, Row, Sink, is_invisible};
pub use records::{Records, lines};
pub use said::Said;
pub use symbol::{Alphabet, Kind, ParseSymbolsError, Shape, Symbol, Symbols, count};
pub use words::{Gap, Word, Words, is_bar, is_picture, spelled};
