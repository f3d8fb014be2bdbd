//! The tasks that need the solver. They are programs of their own, built for speed, so that
//! this one stays quick to compile.

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Options {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// The most memory for the solver's tables
    #[arg(long, value_name = "MB", default_value_t = 4096)]
    memory: usize,
}

pub fn run(sh: &Shell, task: &str, Options { threads, memory }: Options) -> Result<()> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let numbers = [threads.unwrap_or(cores), memory].map(|number| number.to_string());
    Ok(cmd!(sh, "cargo run --release --locked --package xtask-four -- {task} {numbers...}")
        .run()?)
}

/// A task that takes no options.
pub fn run_plain(sh: &Shell, task: &str) -> Result<()> {
    Ok(cmd!(sh, "cargo run --release --locked --package xtask-four -- {task}").run()?)
}
