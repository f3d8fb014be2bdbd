//! Run by `cargo xtask book`, `solve-all`, `puzzles`, `explained` and `tune`, from the root of the
//! project.

mod book;
mod explained;
mod puzzles;
mod solve_all;
mod themes;
mod tune;

use anyhow::{Result, bail};
use noughts::four::solver::Solver;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let solver = |megabytes: &str| megabytes.parse().map(|it| Solver::new().with_memory(it));
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["puzzles"] => puzzles::run(),
        ["explained"] => explained::run(),
        ["tune"] => tune::run(),
        ["book", threads, memory] => book::run(solver(memory)?, threads.parse()?),
        ["solve-all", threads, memory] => {
            solve_all::run(solver(memory)?.with_threads(threads.parse()?))
        }
        _ => bail!(
            "usage: xtask-four puzzles|explained|tune, or xtask-four book|solve-all THREADS MEGABYTES"
        ),
    }
}
