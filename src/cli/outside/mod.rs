//! Runs other people's bots, for every command that takes one.
//!
//! A [`Launch`] says what to start. An [`Outside`] bot starts it as a `program`, in a `family` of
//! processes, and starts it again when it fails. A source file is run through an `adapter`,
//! by an `interpreter`.

mod adapter;
mod bot;
mod failure;
mod family;
mod interpreter;
mod launch;
mod limits;
mod program;

pub use bot::{Outside, Timings};
pub use failure::Unsettled;
pub use family::on_interrupt;
pub use launch::Launch;
pub use limits::{Limits, RestartsOption, TimeoutOption};
