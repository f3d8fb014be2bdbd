use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::ensure;

use super::{contest::Contest, csv, pattern::Entries, report};
use crate::{
    cli::{
        entrant::Entry,
        exit::Exit,
        games::Printed,
        options::{RulesOption, SampleOption},
        outside::RestartsOption,
        wrap,
    },
    judging::{AuditPlan, ScorePlan},
    report::StandingJson,
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts tournament queen rook ash random
  noughts tournament queen 'ada=python3 ada.py' 'bo=./bo --depth 4'
  noughts tournament --csv class/*/tictactoe.py > grades.csv";

/// Grade many bots at once: audit and score each, and play all against all
///
/// They are ranked by verdict, then by points, then by score, and each gets feedback with its
/// losing game. A broken bot forfeits its games. A bot speaks as for `noughts audit`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A built-in player, NAME=COMMAND as one argument, or a Python or JavaScript file
    #[arg(required = true, value_name = "BOT", value_parser = Entries::parse)]
    bots: Vec<Entries>,
    #[command(flatten)]
    rules: RulesOption,
    /// How many games each pair plays, taking turns to start
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the built-in players, and of the audit of Four in a Row
    #[arg(long, value_name = "S", default_value_t = AuditPlan::default().seed)]
    seed: u64,
    /// How many times the audit asks about each position, for bots that use chance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    #[command(flatten)]
    sample: SampleOption,
    #[command(flatten)]
    restarts: RestartsOption,
    /// Print a row of CSV for each bot
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each bot
    #[arg(long)]
    json: bool,
}

impl Args {
    fn bots(&self) -> Vec<Entry> {
        self.bots.iter().flat_map(|entries| entries.0.clone()).collect()
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut names = HashSet::new();
    let bots = args.bots();
    for bot in &bots {
        bot.ensure_plays(args.rules.rules)?;
        let name = bot.name();
        ensure!(
            names.insert(name),
            "two bots are called \"{name}\": give each its own NAME=COMMAND"
        );
    }
    with_rules!(args.rules.rules, rules => hold(args, rules))?;
    Ok(Exit::Success)
}

fn hold<R: Printed>(args: &Args, rules: R) -> anyhow::Result<()> {
    let contest = Contest {
        rules,
        audit: AuditPlan { tries: args.tries, seed: args.seed, ..AuditPlan::default() },
        score: ScorePlan { side: None, sample: args.sample.size() },
        games: args.games,
        limits: args.restarts.limits(),
    };
    let places = contest.hold(&args.bots());
    if args.csv {
        io::stdout().write_all(csv::table(&places).as_bytes())?;
    } else if args.json {
        for place in &places {
            let json = StandingJson::new(&place.standing, place.rank, place.plain_feedback());
            writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?;
        }
    } else {
        wrap::print(&report::heading(&contest, places.len()))?;
        // A table is of no use once it is wrapped.
        writeln!(anstream::stdout(), "\n{}", report::tables(&places))?;
        places.iter().try_for_each(|place| wrap::print(&report::feedback(place)))?;
    }
    Ok(())
}
