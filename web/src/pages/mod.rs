//! One module for each address.

pub mod analyze;
pub mod bad_link;
pub mod check;
pub mod learn;
pub mod matches;
pub mod mistakes;
pub mod play;
pub mod practice;
pub mod review;
pub mod settings;
