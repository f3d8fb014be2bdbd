use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    analyze, audit, bot, check, completions,
    exit::{Exit, conclude, is_closed_pipe, tell},
    export, matches, play, review, score, serve, solve, table, tournament, verify,
};

const EXAMPLES: &str = "\
Examples:
  noughts                            play in the browser
  noughts play --opponent queen      play in the terminal
  noughts analyze XO..X...O          see who wins, and why
  noughts audit -- python3 bot.py    find out whether your own bot can be beaten
  noughts tournament class/*.py      grade many bots at once";

/// Tic-tac-toe and Four in a Row, solved. With no command, it serves the game and opens your browser.
#[derive(Parser)]
#[command(bin_name = "noughts", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Check(check::Args),
    #[command(visible_alias = "analyse")]
    Analyze(analyze::Args),
    Review(review::Args),
    Match(matches::Args),
    Audit(audit::Args),
    Score(score::Args),
    Tournament(tournament::Args),
    Bot(bot::Args),
    Solve(solve::Args),
    Table(table::Args),
    Export(export::Args),
    Completions(completions::Args),
    Verify(verify::Args),
}

fn dispatch(Cli { command, serve }: Cli) -> anyhow::Result<Exit> {
    match command {
        None => serve::run(serve),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Match(args)) => matches::run(&args),
        Some(Command::Audit(args)) => audit::run(&args),
        Some(Command::Score(args)) => score::run(&args),
        Some(Command::Tournament(args)) => tournament::run(&args),
        Some(Command::Bot(args)) => bot::run(args),
        Some(Command::Table(args)) => table::run(args),
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run(env::args_os()).into()
}

/// Runs a command line, whose first word is the program's own name, and gives its exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let mut words: Vec<_> = args.into_iter().collect();
    if let Some(name) = words.get_mut(1).filter(|word| !word.as_encoded_bytes().starts_with(b"-")) {
        name.make_ascii_lowercase();
    }
    let exit = match Cli::try_parse_from(words) {
        Ok(cli) => dispatch(cli),
        Err(usage) => {
            let exit = if usage.use_stderr() { Exit::NotUnderstood } else { Exit::Success };
            conclude(usage.print(), exit)
        }
    };
    // Inside another program, nothing else would.
    let exit = exit.and_then(|exit| conclude(io::stdout().flush(), exit));
    exit.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Success;
        }
        tell(format_args!("noughts: {error:#}"));
        Exit::NotUnderstood
    }) as u8
}
