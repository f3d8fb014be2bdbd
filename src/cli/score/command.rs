use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
};

use super::{ask::ask_all, file, report};
use crate::{
    cli::{
        batch::Input,
        entrant::Entrant,
        exit::{Exit, conclude},
        games::Printed,
        options::{ReadingOptions, RulesOption, SampleOption, SideOption, ThreadsOption},
        outside::{Launch, RestartsOption},
        search::{self, Progress},
        wrap,
    },
    common::words::{count, sentence},
    judging::{Referee, Score, ScorePlan},
    reading::{Options, Wanted},
    report::ScoreJson,
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts score -- python3 bot.py
  noughts score -- tictactoe.py
  noughts score --rules four --json -- noughts bot rook
  noughts score --file answers.csv";

/// The options that only a file has.
const READING: [&str; 7] =
    ["first", "symbols", "numbering", "rows", "columns", "format", "encoding"];

/// Count how many of your own bot's moves are sound
///
/// It asks about every unfinished position that X can start, or in Four in a Row a sample in
/// which the move matters, and goes on after an illegal answer or a crash.
/// A move is sound if it keeps the result that the
/// bot could force. The bot is given as for `noughts audit`.
///
/// With --file it scores recorded answers instead: lines such as `XO..X...O 4`, or a table or JSON
/// with the fields board and move.
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    group = clap::ArgGroup::new("answers").args(["file", "command"]).required(true),
    group = clap::ArgGroup::new("reading").args(READING).multiple(true).conflicts_with("command"),
    mut_arg("numbering", |it| it.help("Where the numbers of the file's answers start [default: 1]")),
    override_usage = "noughts score [OPTIONS] -- <COMMAND>...\n       noughts score [OPTIONS] --file <FILE>",
)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    side: SideOption,
    #[command(flatten)]
    sample: SampleOption,
    /// The seed of that sample
    #[arg(long, value_name = "S", default_value_t = ScorePlan::default().seed)]
    seed: u64,
    #[command(flatten)]
    restarts: RestartsOption,
    /// Score the answers in this file; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The file's column or field that holds the answers [default: the likeliest]
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    answer: Option<String>,
    /// Print the score as a line of JSON
    #[arg(long)]
    json: bool,
    /// The bot's program and its arguments, or its source file, after --
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    reading: ReadingOptions,
}

/// A score, and what there is to say of how it was come by.
struct Scored<R: Printed> {
    score: Score<R::Game>,
    remarks: Vec<String>,
    restarts: u32,
    exit: Exit,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => score(args, rules))
}

fn score<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    let threads = args.threads.count();
    let mut referee = Referee::new(rules, R::solver(threads)).with_threads(threads);
    let Scored::<R> { score, remarks, restarts, exit } = match &args.file {
        None => of_bot(args, &mut referee)?,
        Some(path) => {
            let input = Input::open(Some(path), args.reading.encoding.named)?;
            let options =
                Options { answer: args.answer.clone(), ..args.reading.options(Wanted::Answers) };
            let (score, remarks, exit) =
                file::score(input, options, args.side.side, &mut referee, args.json)?;
            Scored { score, remarks, restarts: 0, exit }
        }
    };
    let printed = if args.json {
        let json = ScoreJson::new(&score).restarted(restarts).noting(remarks);
        writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)
    } else {
        wrap::print(&report::text(rules, &score, &remarks))
    };
    conclude(printed, exit)
}

fn of_bot<R: Printed>(args: &Args, referee: &mut Referee<R>) -> anyhow::Result<Scored<R>> {
    let plan = ScorePlan { side: args.side.side, sample: args.sample.size(), seed: args.seed };
    let launch = Launch::new(&args.command)?;
    let mut bot = Entrant::outside(launch, referee.rules, args.restarts.limits(), plan.side)?;
    let questions = search::during("Choosing positions", || plan.questions(referee));
    let score = ask_all(referee, &mut bot, &questions, 0, &Progress::new("Scoring"));
    let mut scored = Scored { score, remarks: Vec::new(), restarts: 0, exit: Exit::Success };
    let Some(program) = bot.program() else { return Ok(scored) };

    scored.restarts = program.restarts();
    if scored.restarts > 0 {
        scored.remarks.push(format!("It was restarted {}.", count(scored.restarts.into(), "time")));
    }
    if let unasked @ 1.. = scored.score.unasked {
        let why = program.limit_reached().unwrap_or_else(|| "it could not be restarted".into());
        let rest = count(unasked, "position");
        scored
            .remarks
            .push(sentence(format!("{why}. That left {rest} unasked, counted as illegal")));
        scored.exit = Exit::NegativeFinding;
    }
    if let Some(fault) = program.surplus() {
        let doubt = "Its answers may be out of step with the questions.";
        scored.remarks.push(format!("{doubt} {}", fault.message));
        scored.exit = Exit::NegativeFinding;
    }
    program.rest();
    scored.remarks.extend(program.adaptation());
    Ok(scored)
}
