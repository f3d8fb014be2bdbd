//! A match, against a bot or a friend.

mod choices;
mod hint;
mod page;
mod reset;
mod scoreboard;

pub use page::Play;
