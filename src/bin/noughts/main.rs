//! The command line. Each command has a module, with its `Args` and a `run`.

mod analyze;
mod audit;
mod bot;
mod check;
mod completions;
mod draw;
mod export;
mod lines;
mod matches;
mod options;
mod play;
mod review;
mod serve;
mod site;
mod table;
mod verify;

use std::{env, io, process::ExitCode};

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  noughts                            play in the browser
  noughts play --opponent queen      play in the terminal
  noughts analyze XO..X...O          see who wins, and why
  noughts audit -- python3 bot.py    find out whether your own bot can be beaten";

/// Tic-tac-toe, solved. With no command, it serves the game and opens your browser.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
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
    Bot(bot::Args),
    Table(table::Args),
    Export(export::Args),
    Completions(completions::Args),
    Verify(verify::Args),
}

/// How a command that ran to its end came out. A command that could not returns an error.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    /// Such as an unreachable board, or a beatable bot.
    NegativeFinding = 1,
    NotUnderstood = 2,
}

fn run(Cli { command, serve }: Cli) -> anyhow::Result<Exit> {
    match command {
        None => serve::run(serve),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Match(args)) => matches::run(args),
        Some(Command::Audit(args)) => audit::run(args),
        Some(Command::Bot(args)) => bot::run(args),
        Some(Command::Table(args)) => table::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
    }
}

fn main() -> ExitCode {
    let mut words: Vec<_> = env::args_os().collect();
    if let Some(name) = words.get_mut(1).filter(|word| !word.as_encoded_bytes().starts_with(b"-")) {
        name.make_ascii_lowercase();
    }
    let exit = run(Cli::parse_from(words)).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Success;
        }
        anstream::eprintln!("noughts: {error:#}");
        Exit::NotUnderstood
    });
    ExitCode::from(exit as u8)
}

/// The finding, even if printing it met a closed pipe: that must not turn a bad one into a pass.
fn conclude(printed: Result<(), impl Into<anyhow::Error>>, finding: Exit) -> anyhow::Result<Exit> {
    match printed.map_err(Into::into) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(finding),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
