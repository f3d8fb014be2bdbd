//! Keys, sounds, and the player's data.

mod everything;
mod page;

pub use page::SettingsPage;
