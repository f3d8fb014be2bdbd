//! Times Noughts beside other engines, on one thread and through the public API.
//! docs/performance.md has the method and the figures.

mod budgets;
mod races;
mod timing;
mod vanishing_peer;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Parser;

use races::Race;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// Print one object, of the ratios and a latency, in place of the tables
    #[arg(long)]
    json: bool,
    /// A release build of the command line, to time `check` as well
    #[arg(long, value_name = "PATH")]
    noughts: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { json, noughts } = Arguments::parse();
    let mut out = io::stdout();
    let (races, reply) = (races::run()?, races::reply_vanishing()?);
    if json {
        let ratio =
            |race: &Race| (race.key.into(), ((race.ratio() * 100.0).floor() / 100.0).into());
        let latency = ("reply_vanishing_ns".into(), (reply.0 * 1e9).ceil().into());
        let fields = races.iter().map(ratio).chain([latency]);
        writeln!(out, "{}", serde_json::Value::Object(fields.collect()))?;
        ensure!(races.iter().all(Race::is_won), "a target was missed");
        return Ok(());
    }

    let mut misses = 0;
    let mut verdict = |met: bool| {
        misses += u32::from(!met);
        if met { "met" } else { "MISSED" }
    };
    writeln!(
        out,
        "{:16} {:>9} {:>9} {:13} {:>8} {:>7}",
        "", "Noughts", "Peer", "", "Ratio", "Target"
    )?;
    for race @ Race { key, peer_name, ours, theirs, target } in &races {
        let (ratio, met) = (race.ratio(), verdict(race.is_won()));
        writeln!(
            out,
            "{key:16} {ours:>9} {theirs:>9} {peer_name:13} {ratio:>7.1}× {target:>6}× {met}"
        )?;
    }
    writeln!(out, "{:16} {reply:>9}", "reply_vanishing")?;

    writeln!(out, "\n{:50} {:>8} {:>7}", "", "Measured", "Budget")?;
    let check = noughts.map(|binary| budgets::check(&binary)).transpose()?;
    for budget in budgets::library()?.into_iter().chain(check.into_iter().flatten()) {
        let budgets::Budget { work, measured, limit, unit } = budget;
        let (figure, met) = (format!("{measured:.2} {unit}"), verdict(measured < limit));
        writeln!(out, "{work:49} {figure:>9} {:>7} {met}", format!("{limit} {unit}"))?;
    }
    ensure!(misses == 0, "targets missed: {misses}");
    Ok(())
}
