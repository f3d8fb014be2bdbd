//! From a file to labelled records. Nothing here knows a game.
//!
//! [`Records`] tells a `table`, `json` and free text apart, and hands each record to a game's
//! [`Sink`]. [`Log`] is the sink for games of any kind: it gathers their moves as written.

mod binary;
mod json;
mod label;
mod log;
mod names;
mod quoted;
mod record;
mod records;
mod table;

#[cfg(feature = "cli")]
pub use binary::binary;
pub use label::{Items, Label};
pub use log::{Log, Logged, Numbering, ParseNumberingError, Place, Slip};
pub use names::{Columns, ParseColumnsError, is_among, series, words_of};
pub use record::{Fault, Fit, LIMIT, Origin, Row, Sink, is_invisible};
pub use records::{Records, lines};
