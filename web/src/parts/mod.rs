//! The pieces that pages are made of.

pub mod board;
pub mod choices;
pub mod coach;
pub mod controls;
pub mod diagram;
pub mod drill;
pub mod later;
pub mod lazy;
pub mod paste;
pub mod picture;
pub mod reader;
pub mod sharing;
pub mod sheet;
pub mod shown;
