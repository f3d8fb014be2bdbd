use std::io::{self, BufWriter, Write};

use crate::{
    cli::{exit::Exit, options::SmallRulesOption},
    common::{Mark, Value},
    report::{TableRow, table},
    three::Square,
};

const EXAMPLES: &str = "\
Examples:
  noughts table > classic.csv
  noughts table --per-move > labelled.csv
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
    /// Add the winner, the symmetry class, and for each square its mark's age and its move's value
    #[arg(long)]
    per_move: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "history,board,next,result,plies")?;
    if args.per_move {
        let ages = Square::ALL.map(|square| format!(",age_{square}"));
        let moves = Square::ALL.map(|square| format!(",result_{square},plies_{square}"));
        write!(out, ",winner,symmetry{}{}", ages.concat(), moves.concat())?;
    }
    writeln!(out)?;
    for TableRow { game, ages, value, moves, winner, symmetry } in table(args.rules.rules) {
        let position = game.position();
        write!(out, "{game},{},{}", position.board(), position.next().map_or("", Mark::name))?;
        write_value(&mut out, value)?;
        if args.per_move {
            write!(out, ",{},{symmetry}", winner.map_or("", Mark::name))?;
            ages.iter().try_for_each(|age| write!(out, ",{age}"))?;
            moves.into_iter().try_for_each(|value| write_value(&mut out, value))?;
        }
        writeln!(out)?;
    }
    out.flush()?;
    Ok(Exit::Success)
}

/// Two more cells: the result and the plies.
fn write_value(out: &mut impl Write, value: Option<Value>) -> io::Result<()> {
    match value.map(|value| (value.prospect(), value.plies())) {
        None => write!(out, ",,"),
        Some((result, None)) => write!(out, ",{result},"),
        Some((result, Some(plies))) => write!(out, ",{result},{plies}"),
    }
}
