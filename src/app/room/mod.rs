//! Play with a friend on another device. docs/relay.md describes the protocol.
//!
//! A relay keeps [`Rooms`], and each browser a [`Client`]. Both are told the time, in milliseconds.

mod address;
mod arbiter;
mod client;
mod fields;
mod game;
mod grant;
mod id;
mod kept;
pub mod limits;
mod line;
mod match_log;
mod message;
mod refusal;
mod request;
mod rooms;
mod roster;
mod seats;
mod situation;
mod tenure;
mod ties;
mod token;
mod wording;

pub use address::{Invitation, NO_RELAY, Relay};
pub use client::{Client, Event, Finished};
pub use game::{Seat, Terms};
pub use grant::Grant;
pub use id::{Mistyped, RoomId};
pub use kept::{Kept, Unkept};
pub use line::Command;
pub use match_log::MatchLog;
pub use message::{Claim, Notice, Presence, Proposal, Stance, View};
pub use refusal::Refusal;
pub use request::Request;
pub use rooms::{Census, Rooms};
pub use seats::{LAST_ROOM, Seats};
pub use situation::Situation;
pub use token::{Proof, Seal, Secret};
