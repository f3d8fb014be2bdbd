//! `noughts tournament`

mod command;
mod contest;
mod csv;
mod pattern;
mod report;
mod rota;
mod sheet;

pub use command::{Args, run};
