//! Run by `cargo xtask book`, `solve-all`, `puzzles` and `explained`, from the root of the project.

mod book;
mod explained;
mod puzzles;
mod solve_all;
mod themes;

use anyhow::{Result, bail};
use noughts::four::solver::Solver;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments == ["puzzles"] {
        return puzzles::run();
    }
    if arguments == ["explained"] {
        return explained::run();
    }
    let [task, threads, memory] = &arguments[..] else {
        bail!(
            "usage: xtask-four puzzles|explained, or xtask-four book|solve-all THREADS MEGABYTES"
        );
    };
    let solver = Solver::new().with_threads(threads.parse()?).with_memory(memory.parse()?);
    match task.as_str() {
        "book" => book::run(solver),
        "solve-all" => solve_all::run(solver),
        _ => bail!("there is no task called {task}"),
    }
}
