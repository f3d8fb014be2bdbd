//! The command line. Each command has a module, with its `Args` and a `run`.

mod draw;
mod options;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// Tic-tac-toe, solved. With no command, it serves the game and opens your browser.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

/// How a command that ran to its end came out. A command that could not returns an error.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    /// Such as an unreachable board, or a beatable bot.
    NegativeFinding = 1,
    NotUnderstood = 2,
}

fn run(command: Option<Command>) -> anyhow::Result<Exit> {
    match command {
        None => Ok(Exit::Success),
    }
}

fn main() -> ExitCode {
    let exit = run(Cli::parse().command).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Exit::Success;
        }
        anstream::eprintln!("noughts: {error:#}");
        Exit::NotUnderstood
    });
    ExitCode::from(exit as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
