//! Times the solver of Four in a Row. `cargo xtask bench` runs it, from the root of the project.
//! docs/four.md has the method and the figures.

mod alone;
mod batches;
mod cost;
mod program;
mod races;
mod report;
mod sets;
mod solvers;

use std::{env, path::Path};

use anyhow::{Result, bail, ensure};

use batches::Batches;
use program::Program;
use races::RACES;
use report::Report;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [python, program, released, chosen @ ..] = &arguments[..] else {
        bail!("usage: noughts-bench-four PYTHON_WITH_BITBULLY NOUGHTS RELEASED_NOUGHTS [WORK]...");
    };
    let all =
        [&RACES.map(|race| race.set)[..], &["empty", "review", "batches", "threads"]].concat();
    let batches = Batches { program: Program(program.into()), released: Program(released.into()) };
    let chosen = chosen.iter().map(String::as_str).collect::<Vec<_>>();
    let (mut report, has_sets) = (Report::default(), Path::new(sets::FOLDER).exists());
    for &work in if chosen.is_empty() { &all } else { &chosen } {
        match (work, RACES.iter().find(|race| race.set == work)) {
            (_, Some(_)) if !has_sets => {
                report.heading(&format!("{work} was skipped: there is no {}", sets::FOLDER))?;
            }
            (_, Some(race)) => race.run(python.as_ref(), &mut report)?,
            ("batches", _) => batches.beside_the_release(has_sets, &mut report)?,
            ("threads", _) => batches.on_two_cores(&mut report)?,
            ("empty", _) => alone::empty_board(&mut report)?,
            ("review", _) => alone::review(&mut report)?,
            _ => bail!("there is no work called {work}: choose from {}", all.join(", ")),
        }
    }
    ensure!(report.misses == 0, "targets missed: {}", report.misses);
    Ok(())
}
