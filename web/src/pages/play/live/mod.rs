//! A match with a friend on another device.

mod connection;
mod doors;
mod entrance;
mod invitation;
mod records;
mod requests;
mod session;
mod table;

pub use entrance::live;
pub use session::resume;
