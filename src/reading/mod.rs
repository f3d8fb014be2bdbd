//! Boards, games and answers from people's files.
//!
//! | Step | Where |
//! | --- | --- |
//! | cut the text into lines, and choose its one format | `source`, `format` |
//! | find the records of that format | `text`, `table`, `json` |
//! | read a record's board or moves as they are written | `board`, `moves`, `link` |
//! | hold the drafts until the file has shown its conventions | `draft`, `conventions` |
//! | make boards and games of them | `reader`, `meaning` |
//!
//! Only the last step knows a game. The others are told its size, in a `Context`.

mod advice;
mod board;
mod context;
mod conventions;
mod draft;
mod format;
mod json;
mod link;
mod meaning;
mod memo;
mod moves;
mod note;
mod object;
mod options;
mod passed_over;
mod position;
mod problem;
mod reader;
mod record;
mod source;
mod stated_turn;
mod table;
mod text;
mod words;

pub use note::Note;
pub use options::*;
pub use passed_over::PassedOver;
pub use problem::{LIMIT, ReadError, Remedy};
pub use reader::{Read, Reader, Summary, read_all, read_one};
pub use record::{Answer, Record, Subject};
pub use words::is_comment;
