//! What the front ends do with the games, and keep between visits. None of it is stable API.

pub mod games;
pub mod link;
pub mod mistakes;
pub mod other_game;
pub mod practice;
pub mod room;
pub mod saved;
pub mod series;
