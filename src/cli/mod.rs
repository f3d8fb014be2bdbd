//! The command line. Each command has a module, with its `Args` and a `run`.

mod analyze;
mod answers;
mod audit;
mod batch;
mod bot;
mod check;
mod completions;
mod dispatch;
mod draw;
mod entrant;
mod exit;
mod export;
mod games;
mod lines;
mod matches;
mod openings;
mod options;
mod outside;
mod play;
mod request;
mod review;
mod run;
mod score;
mod search;
mod serve;
mod site;
mod solve;
mod table;
mod tables;
mod tournament;
mod verdicts;
mod verify;
mod wrap;

pub use dispatch::{main, run};
// For the test that `verify` can fail.
pub use {exit::Exit, verify::compare};
