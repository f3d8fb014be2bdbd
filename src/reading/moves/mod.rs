//! Moves as they are written.
//!
//! `token` cuts a line into numbers, sides and words, and `line` finds its moves among them.
//! `written` joins them into a game, and checks that its sides and its turns add up.

mod line;
mod token;
mod written;

pub use line::{MoveLine, is_result, one_move};
pub use written::{Gap, MOST_STEPS, Moves, Run, Score, Side, Spot, Step, TWO_NUMBERS};
