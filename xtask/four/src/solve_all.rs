//! Holds the solver against all of Pascal Pons's test sets.

use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};
use noughts::{
    Mark,
    four::{
        notation::read_game,
        solver::{Solver, score},
    },
};

const SETS: [&str; 6] = ["L3_R1", "L2_R1", "L1_R1", "L2_R2", "L1_R2", "L1_R3"];

pub fn run(mut solver: Solver) -> Result<()> {
    for set in SETS {
        let path = format!("../shared/data/four/Test_{set}");
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
        solver.clear();
        let start = Instant::now();
        for line in text.lines() {
            let (moves, expected) = line.split_once(' ').context("a line has no score")?;
            let position = read_game(moves, Mark::X)?.position();
            let found = score(position, solver.value(position));
            ensure!(found == expected.parse::<i32>()?, "{moves} scores {expected}, not {found}");
        }
        let (count, nodes, time) = (text.lines().count(), solver.nodes(), start.elapsed());
        println!("Test_{set}: all {count} agree, in {nodes} nodes and {time:.2?}");
    }
    Ok(())
}
