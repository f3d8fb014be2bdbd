//! Pascal Pons's test sets: on each line, the moves so far and their score.

use std::fs;

use anyhow::{Context, Result, ensure};

pub const FOLDER: &str = "../shared/data/four";

pub struct Case {
    pub moves: String,
    pub score: i32,
}

/// The first `count` positions of a set.
pub fn read(set: &str, count: usize) -> Result<Vec<Case>> {
    let path = format!("{FOLDER}/Test_{set}");
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    let case = |line: &str| {
        let (moves, score) = line.split_once(' ').context("a line has no score")?;
        Ok(Case { moves: moves.into(), score: score.parse()? })
    };
    let cases = text.lines().take(count).map(case).collect::<Result<Vec<_>>>()?;
    ensure!(cases.len() == count, "{path} has fewer than {count} positions");
    Ok(cases)
}
