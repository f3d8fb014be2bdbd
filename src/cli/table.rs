use std::io::{self, BufWriter, Write};

use crate::{
    cli::{exit::Exit, options::SmallRulesOption},
    three::{every_position, solver},
};

const EXAMPLES: &str = "\
Examples:
  noughts table > classic.csv
  noughts table --rules vanishing | grep ,win,17";

/// Write every position with its value, as CSV
///
/// Each row has one shortest history, with X starting. The result is for the side to move, and
/// plies counts the marks placed until best play ends.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: SmallRulesOption,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "history,board,next,result,plies")?;
    for game in every_position(args.rules.rules) {
        let position = game.position();
        write!(out, "{game},{},", position.board())?;
        let value = solver::value(position);
        match (position.next(), value.plies()) {
            (None, _) => writeln!(out, ",,")?,
            (Some(next), None) => writeln!(out, "{next},{},", value.prospect())?,
            (Some(next), Some(plies)) => writeln!(out, "{next},{},{plies}", value.prospect())?,
        }
    }
    out.flush()?;
    Ok(Exit::Success)
}
