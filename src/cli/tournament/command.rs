use std::{
    collections::HashSet,
    io::{self, Write},
    sync::{Arc, Mutex},
};

use anyhow::ensure;

use super::{contest::Contest, csv, pattern::Entries, report, sheet::Sheet};
use crate::{
    cli::{
        entrant::Entry,
        exit::{Exit, tell},
        games::Printed,
        openings::OpeningsOption,
        options::{RulesOption, SampleOption},
        outside::{RestartsOption, on_interrupt},
        search::Progress,
        wrap,
    },
    common::crew::{cores, lock},
    judging::{AuditPlan, Referee, ScorePlan},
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
/// They are ranked by verdict and then by rating, and share a rank unless their margins tell them
/// apart. Each gets feedback with its losing game. A broken bot forfeits its games. A bot speaks as
/// for `noughts audit`. Ctrl-C prints what is finished.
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
    #[command(flatten)]
    openings: OpeningsOption,
    /// The seed of the openings, of the built-in players, and of the audit and sample of Four in a Row
    #[arg(long, value_name = "S", default_value_t = AuditPlan::default().seed)]
    seed: u64,
    /// How many times the audit asks about each position, for bots that use chance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    #[command(flatten)]
    sample: SampleOption,
    #[command(flatten)]
    restarts: RestartsOption,
    /// How many bots to grade, or pairs to play, at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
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
    let &Args { tries, games, seed, csv, json, .. } = args;
    let threads = args.threads.map_or_else(cores, usize::from);
    let mut referee = Referee::new(rules, R::solver(threads)).with_threads(threads);
    let mut openings = |are_built_in| args.openings.draw(&mut referee, are_built_in, (games, seed));
    let contest = Arc::new(Contest {
        rules,
        entries: args.bots(),
        audit: AuditPlan { tries, seed, ..AuditPlan::default() },
        score: ScorePlan { side: None, sample: args.sample.size(), seed },
        games,
        openings: [openings(false)?, openings(true)?],
        limits: args.restarts.limits(),
        threads,
        sheet: Mutex::new(Sheet::new()),
        progress: Progress::new("Grading"),
    });
    let format = if csv {
        Format::Csv
    } else if json {
        Format::Json
    } else {
        Format::Text
    };
    let so_far = Arc::clone(&contest);
    // The exit code tells of the interruption, whether or not this can be printed.
    on_interrupt(Some(Box::new(move || drop(print(&so_far, format, true)))))?;
    contest.hold(referee);
    on_interrupt(None)?;
    print(&contest, format, false)
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Csv,
    Json,
}

fn print<R: Printed>(contest: &Contest<R>, format: Format, is_partial: bool) -> anyhow::Result<()> {
    contest.progress.clear();
    let sheet = lock(&contest.sheet);
    let (places, warning) = (sheet.places(), is_partial.then(|| report::partial(contest, &sheet)));
    if format != Format::Text {
        warning.iter().for_each(tell);
    }
    match format {
        Format::Csv => io::stdout().write_all(csv::table(&places, is_partial).as_bytes())?,
        Format::Json => {
            for place in &places {
                let json = StandingJson::new(&place.standing, place.plain_feedback(), is_partial);
                writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?;
            }
        }
        Format::Text => {
            warning.iter().try_for_each(|warning| wrap::print(&format!("{warning}\n")))?;
            wrap::print(&report::heading(contest))?;
            // A table is of no use once it is wrapped.
            writeln!(anstream::stdout(), "\n{}", report::tables(&places))?;
            wrap::print(&report::footnote(&places))?;
            places.iter().try_for_each(|place| wrap::print(&report::feedback(place)))?;
        }
    }
    Ok(io::stdout().flush()?)
}
