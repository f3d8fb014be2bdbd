//! The command line. Each command has a module, with its `Args` and a `run`.

mod analyze;
mod audit;
mod batch;
mod bot;
mod check;
mod completions;
mod dispatch;
mod draw;
mod exit;
mod export;
mod four;
mod lines;
mod matches;
mod options;
mod play;
mod review;
mod search;
mod serve;
mod site;
mod solve;
mod table;
mod tables;
mod verify;

pub use dispatch::main;
// For the test that `verify` can fail.
pub use {exit::Exit, verify::compare};
