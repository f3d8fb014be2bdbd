//! `noughts audit`. The library decides what to ask and what it proves; this runs the bot.

mod family;
mod program;
mod report;

use std::{ffi::OsString, io::Write, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    cli::{
        exit::{Exit, conclude},
        options::SmallRulesOption,
    },
    common::Mark,
    three::{
        Game,
        audit::{self, Breakdown, Cause, Verdict},
    },
};
use program::Program;
use report::Findings;

const EXAMPLES: &str = "\
Examples:
  noughts audit -- python3 bot.py
  noughts audit --tries 20 -- noughts bot rook
  noughts audit --rules vanishing --json -- ./bot --depth 12";

/// Test your own bot against every line of play
///
/// The bot plays as X and as O, and X always starts. It reads a line for each question, BOARD
/// MARK MOVES, such as `XO..X...O X 1259` (MOVES is - on an empty board). It writes a line with
/// a square from 1 to 9, and flushes its output.
///
/// The verdict is perfect or safe (exit 0), or else beatable or broken (exit 1).
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: SmallRulesOption,
    /// How many times to ask about each position, for a bot that uses chance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    /// How long to wait for each answer; the first gets 3 seconds more, for starting up
    #[arg(long, value_name = "SECONDS", default_value = "5", allow_negative_numbers = true, value_parser = seconds)]
    timeout: Duration,
    /// Print the report as a line of JSON
    #[arg(long)]
    json: bool,
    /// The bot's program and its arguments, after --
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let findings = examine(&args)?;
    let text = if args.json { report::json(&findings)? } else { report::text(&findings) };
    let is_safe = findings.report.verdict() <= Verdict::Safe;
    let finding = if is_safe { Exit::Success } else { Exit::NegativeFinding };
    conclude(writeln!(anstream::stdout(), "{text}"), finding)
}

fn examine(args: &Args) -> anyhow::Result<Findings> {
    let (rules, tries) = (args.rules.rules, args.tries);
    let mut program = Program::start(&args.command, rules, args.timeout)?;
    let style = ProgressStyle::with_template("{spinner} Auditing: {human_pos} answers, {elapsed}")?;
    let progress = ProgressBar::new_spinner().with_style(style);
    progress.enable_steady_tick(Duration::from_millis(100));

    let mut last_asked = Game::new(rules, Mark::X);
    let mut report = audit::audit(rules, tries, |game| {
        last_asked.clone_from(game);
        program.ask(game).inspect(|_| progress.inc(1))
    });
    // After one line too many, each answer is taken for the next question's, and so nothing
    // that was found can be trusted.
    let has_failed = matches!(report.breakdown, Some(Breakdown { cause: Cause::NoAnswer(_), .. }));
    if !has_failed && let Some(failure) = program.surplus() {
        report.breakdown = Some(Breakdown { game: last_asked, cause: Cause::NoAnswer(failure) });
    }
    if report.breakdown.is_some() {
        (report.losing_game, report.slips) = (None, Vec::new());
    }
    let (timings, stderr) = program.finish();
    progress.finish_and_clear();
    Ok(Findings { rules, tries, report, timings, stderr })
}
