//! Boards and move lists from people's text.

mod moves;

pub use moves::{MovesError, read_game};
