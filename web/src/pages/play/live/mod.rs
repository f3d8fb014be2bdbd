//! A match with a friend on another device.

mod connection;
mod entrance;
mod invitation;
mod table;

pub use entrance::live;
