//! A player's own mistakes, as puzzles that come back until they are learnt.
//!
//! The latest matches are [`Examined`] one at a time. What is found makes a [`Deck`] of puzzles and
//! a list of [`Habit`]s.

mod card;
mod deck;
mod examined;
mod habits;

pub use card::Card;
pub use deck::Deck;
pub use examined::{Examined, RECENT, recent};
pub use habits::{Habit, habits};
