//! The project's own tasks. Each installs what it lacks, or says how to.

mod bench;
mod cross;
mod four;
mod install;
mod lint;
mod python;
mod site;
mod test;
mod tools;
mod wasm;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Runs the Rust, Python and browser tests, first rebuilding the page if it is stale
    Test {
        /// Runs only the Rust and Python tests
        #[arg(long)]
        no_browser: bool,
    },
    /// Rebuilds the page in site/ and prints its size
    Site {
        /// Builds the page without changing site/, and fails if site/ is not what was built
        #[arg(long)]
        check: bool,
    },
    /// Runs the formatter's check, the linters and the type checker
    Lint,
    /// Type-checks for Windows and macOS
    Cross,
    /// Installs from git and from the packaged crate, and checks that each serves the whole site
    TryInstall,
    /// Times the library beside its peers, the check on large files, Four in a Row, the relay, Python and the page
    Bench {
        /// Prints only the ratios to the peers and a latency, as one object
        #[arg(long)]
        json: bool,
        /// Times only Four in a Row: all of it, or such work as L2_R2, batches, threads, label or page
        #[arg(long, value_name = "WORK", num_args = 0.., conflicts_with = "json")]
        four: Option<Vec<String>>,
    },
    /// Works out what the book of Four in a Row lacks. It can be stopped, and goes on from there
    Book(four::Options),
    /// Solves all 6,000 public test positions of Four in a Row with no book, and checks each score
    SolveAll(four::Options),
    /// Mines the puzzles of Four in a Row afresh, from seeded games
    Puzzles,
    /// Measures the share of lost games of Four in a Row that a short reason or a plan explains
    Explained,
    /// Tunes the weights by which the solver of Four in a Row orders its moves
    Tune,
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&xtask).parent().context("xtask has no parent folder")?);
    match Task::parse() {
        Task::Test { no_browser } => test::run(&sh, !no_browser),
        Task::Site { check: false } => site::rebuild(&sh),
        Task::Site { check: true } => site::check(&sh),
        Task::Lint => lint::run(&sh),
        Task::Cross => cross::check(&sh),
        Task::TryInstall => install::run(&sh),
        Task::Bench { four: Some(works), .. } => bench::four(&sh, &works),
        Task::Bench { json, four: None } => bench::run(&sh, json),
        Task::Book(options) => four::run(&sh, "book", options),
        Task::SolveAll(options) => four::run(&sh, "solve-all", options),
        Task::Puzzles => four::run_plain(&sh, "puzzles"),
        Task::Tune => four::run_plain(&sh, "tune"),
        Task::Explained => four::run_plain(&sh, "explained"),
    }
}
