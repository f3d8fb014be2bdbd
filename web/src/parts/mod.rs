//! The pieces that pages are made of.

pub mod board;
pub mod controls;
pub mod drawing;
pub mod drill;
pub mod layout;
pub mod notices;
pub mod picture;
