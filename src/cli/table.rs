use std::io::{self, BufWriter, Write};

use crate::{
    cli::{exit::Exit, options::SmallRulesOption},
    common::{Mark, Ruled, Solved, Value},
    report::symmetry_numbers,
    with_rules,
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
    with_rules!(args.rules.rules, rules => write_table(rules, args.per_move))?;
    Ok(Exit::Success)
}

fn write_table<R: Solved>(rules: R, per_move: bool) -> io::Result<()> {
    let (mut out, mut solver) = (BufWriter::new(io::stdout().lock()), R::solver(1));
    write!(out, "history,board,next,result,plies")?;
    if per_move {
        write!(out, ",winner,symmetry")?;
        (1..=R::PLACES).try_for_each(|place| write!(out, ",age_{place}"))?;
        R::MOVES.iter().try_for_each(|choice| write!(out, ",result_{choice},plies_{choice}"))?;
    }
    writeln!(out)?;
    let games = rules.every_position();
    for (game, symmetry) in games.iter().zip(symmetry_numbers(rules, &games)) {
        let (position, next) = (game.position(), R::next(game.position()));
        write!(out, "{game},{},{}", game.board(), next.map_or("", Mark::name))?;
        write_value(&mut out, next.map(|_| R::value(position, &mut solver)))?;
        if per_move {
            write!(out, ",{},{symmetry}", game.winner().map_or("", Mark::name))?;
            (0..R::PLACES).try_for_each(|place| write!(out, ",{}", R::age(position, place)))?;
            for after in R::MOVES.iter().map(|&choice| R::play(position, choice).ok()) {
                write_value(&mut out, after.map(|it| R::value(it, &mut solver).one_ply_earlier()))?;
            }
        }
        writeln!(out)?;
    }
    out.flush()
}

/// Two more cells: the result and the plies.
fn write_value(out: &mut impl Write, value: Option<Value>) -> io::Result<()> {
    match value.map(|value| (value.prospect(), value.plies())) {
        None => write!(out, ",,"),
        Some((result, None)) => write!(out, ",{result},"),
        Some((result, Some(plies))) => write!(out, ",{result},{plies}"),
    }
}
