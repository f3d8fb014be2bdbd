use std::io::{self, Write};

use clap_complete::Shell;

use crate::cli::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  source <(noughts completions bash)
  noughts completions zsh > ~/.zfunc/_noughts
  noughts completions fish > ~/.config/fish/completions/noughts.fish";

/// Print a script that completes commands and options in your shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, mut program: clap::Command) -> anyhow::Result<Exit> {
    // The generator panics if a write fails, so it never sees the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "noughts", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
