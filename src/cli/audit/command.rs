use std::{
    ffi::OsString,
    io::{self, Write},
};

use anyhow::ensure;

use super::{examine::examine, report};
use crate::{
    cli::{
        entrant::Entrant,
        exit::{Exit, conclude},
        games::Printed,
        options::{RulesOption, SideOption},
        outside::{Launch, TimeoutOption},
        search::{self, Progress},
        wrap,
    },
    common::{Mark, Ruled},
    judging::{Audit, AuditPlan, Referee, Verdict},
    report::AuditJson,
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts audit -- python3 bot.py
  noughts audit -- tictactoe.py
  noughts audit --as O --require perfect -- bot.js:bestMove
  noughts audit --tries 20 -- noughts bot rook
  noughts audit --rules four --json -- ./bot --depth 12
  noughts audit --rules four -- connect4.py --depth 5";

/// Test your own bot against every line of play
///
/// The bot reads a line for each question, BOARD MARK MOVES, such as `XO..X...O X 1259`. X always
/// starts, and MOVES is - on an empty board. It writes a line with a square from 1 to 9, or a
/// column from 1 to 7, and flushes its output.
///
/// A Python or JavaScript function from a board to a move, such as CS50's minimax, needs none of
/// that: name its file alone, as FILE, FILE:FUNCTION or FILE:Class.method.
/// How it takes the board is found by trial,
/// unless --board nested|flat|text|padded|upward, --symbols X,O,EMPTY (or mine=A,theirs=B,empty=C)
/// and --numbering 0|1 follow the file. So may --depth N, for a minimax. If the trial cannot tell,
/// nothing is graded (exit 2).
///
/// The verdict is perfect or safe (exit 0), or else beatable or broken (exit 1). Four in a Row has
/// too many lines, so there it plays seeded games, and a bot that loses none is unrefuted (exit 0).
/// It also says which level of the ladder the bot plays like.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    side: SideOption,
    /// The worst verdict that exits with 0 [default: safe, or unrefuted in Four in a Row]
    #[arg(long, value_name = "VERDICT", ignore_case = true)]
    require: Option<Required>,
    /// How many times to ask about each position, for a bot that uses chance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    /// In Four in a Row, how many games to look for a loss in, and how many to play against the ladder
    #[arg(long, value_name = "N", default_value_t = AuditPlan::default().games, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of those games
    #[arg(long, value_name = "S", default_value_t = AuditPlan::default().seed)]
    seed: u64,
    #[command(flatten)]
    timeout: TimeoutOption,
    /// Print the report as a line of JSON
    #[arg(long)]
    json: bool,
    /// The bot's program and its arguments, or its source file, after --
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Required {
    Perfect,
    Safe,
    Unrefuted,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => audit(args, rules))
}

fn audit<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    let mut referee = search::referee(rules);
    let required = match args.require {
        Some(Required::Perfect) => Verdict::Perfect,
        Some(Required::Safe) => Verdict::Safe,
        Some(Required::Unrefuted) | None => Verdict::Unrefuted,
    };
    ensure!(
        R::IS_ENUMERABLE || required == Verdict::Unrefuted,
        "no audit of {rules} can prove a bot {required}: use --require unrefuted, or leave it out"
    );
    let &Args { tries, games, seed, side: SideOption { side }, .. } = args;
    let plan = AuditPlan { tries, side, games, seed };
    let (launch, limits) = (Launch::new(&args.command)?, args.timeout.without_restarts());
    let progress = Progress::new("Auditing");
    let mut bot = Entrant::outside(launch, rules, limits, side)?;
    let examined = examine(&mut referee, &mut bot, &plan, &progress);
    progress.clear();

    let verdict = examined.audit.verdict;
    let printed = if args.json {
        let slowest = examined.timings.slowest.as_ref().map(|(taken, _)| *taken);
        let json = AuditJson::new(&examined.audit).timed(examined.timings.first, slowest);
        writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)
    } else {
        let unmet = (verdict == Verdict::Safe && required == Verdict::Perfect)
            .then_some("\n\nThat falls short of --require perfect.");
        let sound_side = sound_side(args, &mut referee, &plan, &examined.audit);
        wrap::print(
            &(report::text(&referee, &plan, &examined, sound_side) + unmet.unwrap_or_default()),
        )
    };
    conclude(printed, if verdict <= required { Exit::Success } else { Exit::NegativeFinding })
}

/// Audits a bot that went wrong on one side as the other alone, and gives that if it passes.
fn sound_side<R: Printed>(
    args: &Args,
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    audit: &Audit<R::Game>,
) -> Option<(Mark, Verdict)> {
    let failed_as = match (&audit.losing_game, &audit.breakdown) {
        _ if plan.side.is_some() || !R::IS_ENUMERABLE => return None,
        (Some(lost), _) => lost.asked().turn(),
        (_, Some(it)) if matches!(it.fault.kind, "illegal" | "nonsense" | "exception") => {
            it.game.turn()
        }
        _ => return None,
    };
    let plan = AuditPlan { side: Some(!failed_as), ..*plan };
    // It starts afresh, as under --as, since a function's convention is settled for its side.
    let (launch, limits) = (Launch::new(&args.command).ok()?, args.timeout.without_restarts());
    let mut bot = Entrant::outside(launch, referee.rules, limits, plan.side).ok()?;
    let verdict =
        examine(referee, &mut bot, &plan, &Progress::new("Auditing one side")).audit.verdict;
    (verdict <= Verdict::Safe).then_some((!failed_as, verdict))
}
