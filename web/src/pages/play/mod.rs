//! A match, against a bot or a friend. The choices stay, while the table changes with the game.

mod choices;
mod follow;
mod hint;
mod live;
mod lobby;
mod page;
mod reset;
mod scoreboard;
mod table;

pub use page::{Play, resume_by_link};
