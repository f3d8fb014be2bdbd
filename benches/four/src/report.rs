//! Prints each figure as soon as it is known, and counts the targets missed.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;

use crate::cost::Cost;

#[derive(Default)]
pub struct Report {
    pub misses: usize,
}

impl Report {
    pub fn heading(&self, text: &str) -> Result<()> {
        Ok(writeln!(io::stdout(), "\n{text}")?)
    }

    pub fn figure(&self, name: &str, cost: Cost) -> Result<()> {
        Ok(writeln!(io::stdout(), "  {name:16} {cost}")?)
    }

    pub fn ratio(&mut self, name: &str, cost: impl Display, ratio: f64, target: f64) -> Result<()> {
        self.judge(name, cost, &format!("{ratio:.2}×, target {target}×"), ratio >= target)
    }

    /// How many times shorter the second time is.
    pub fn gain(&mut self, name: &str, [before, after]: [Duration; 2], target: f64) -> Result<()> {
        self.ratio(
            name,
            format!("{before:>9.2?} {after:>9.2?}"),
            before.div_duration_f64(after),
            target,
        )
    }

    pub fn budget(&mut self, name: &str, cost: Cost, limit: Duration) -> Result<()> {
        self.judge(name, cost, &format!("budget {limit:?}"), cost.time <= limit)
    }

    fn judge(&mut self, name: &str, cost: impl Display, target: &str, is_met: bool) -> Result<()> {
        self.misses += usize::from(!is_met);
        let verdict = if is_met { "met" } else { "MISSED" };
        Ok(writeln!(io::stdout(), "  {name:16} {cost}  {target}: {verdict}")?)
    }
}
