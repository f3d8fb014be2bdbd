use std::{env, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    analyze, audit, bot, check, completions,
    exit::{Exit, is_closed_pipe},
    export, matches, play, review, serve, solve, table, verify,
};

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
    Solve(solve::Args),
    Table(table::Args),
    Export(export::Args),
    Completions(completions::Args),
    Verify(verify::Args),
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
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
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
