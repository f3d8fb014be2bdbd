use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};

use super::{
    batch::{Output, explain, feed_positions, heading, is_stdin},
    check::{Report, judge},
    draw::{self, BOLD},
    exit::{Exit, conclude, tell},
    four,
    options::{ColumnsOption, FirstOption, NumberingOption, RulesOption, SymbolsOption},
    tables,
};
use crate::{
    app::link,
    app::series::AnyRules,
    common::words::{excerpt, one_of, sentence},
    report::{AnalysisJson, PositionTotals},
    three::{
        Game, coach,
        notation::{GameReading, Note, PositionReader, ReadError, read_board},
        solver,
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts analyze XO..X...O
  noughts analyze --moves 159 --json
  noughts analyze --rules vanishing --moves 214635
  noughts analyze --rules four --moves 4453
  noughts analyze --file positions.csv --json";

/// Give the value of a position and of each move in it, with reasons
///
/// Name the position by its board or by its moves; with neither, it is the empty board. A
/// Vanishing position needs its moves, because their order decides which mark goes next.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board by rows, such as XO..X...O, or in any form that `check` or `review` reads
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// The squares or columns in order: 1259, 1 2 5 9, 1,2,5,9 or R1C1 R1C2 R2C2 R3C3
    #[arg(long, num_args = 1..)]
    moves: Option<Vec<String>>,
    /// Analyze every position in this file, or with - on standard input
    #[arg(long, value_name = "F", conflicts_with_all = ["board", "moves"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    first: FirstOption,
    #[command(flatten)]
    symbols: SymbolsOption,
    #[command(flatten)]
    numbering: NumberingOption,
    #[command(flatten)]
    columns: ColumnsOption,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub fn run(mut args: Args) -> anyhow::Result<Exit> {
    let AnyRules::Three(rules) = args.rules.rules else {
        if args.board.is_none() && args.moves.is_none() && args.file.is_none() {
            point_to_input();
        }
        let request = four::Request {
            file: args.file.as_deref(),
            first: args.first.first,
            numbering: args.numbering.numbering,
            symbols: args.symbols.given(),
            columns: args.columns.given(),
            json: args.json,
        };
        return four::analyze(&request, args.board, args.moves);
    };
    let (first, symbols) = (args.first.first, args.symbols.given());
    let reader =
        PositionReader::new(rules, first, args.numbering.numbering, symbols, args.columns.given());
    if args.file.is_some() || args.board.as_ref().is_some_and(is_stdin) {
        return each(&args, reader);
    }
    // A board that follows the moves arrives as the last of them.
    if let (None, Some(moves)) = (&args.board, args.moves.as_mut().filter(|moves| moves.len() > 1))
    {
        args.board = moves.pop_if(|last| read_board(last, symbols).is_ok());
    }
    let reading = match (&args.board, &args.moves) {
        (board, Some(moves)) => {
            let moves = moves.join(" ");
            let reading = reader
                .for_review()
                .argument(&moves)
                .map_err(|error| anyhow!(explain(&error, &moves)))?;
            if let Some(text) = board {
                let board =
                    read_board(text, symbols).map_err(|error| unreadable(text, &error))?.board;
                let played = reading.game.position().board();
                ensure!(
                    board == played,
                    "with {first} starting, those moves make the board {played}, not {board}: give the \
                     board or the moves alone, or make them agree"
                );
            }
            reading
        }
        (Some(text), None) => match reader.argument(text) {
            Ok(reading) => reading,
            Err(error) => {
                let board = error.unreachable().ok_or_else(|| unreadable(text, &error))?;
                return judge(vec![Ok(board.clone())], text, first, args.json);
            }
        },
        (None, None) => {
            point_to_input();
            reader.argument("")?
        }
    };

    let (mut out, notes) = (super::wrap::stdout(), notes(&reading));
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&AnalysisJson::new(&reading.game, &notes))?)?;
    } else {
        describe(&mut out, &reading.game, &notes)?;
    }
    Ok(Exit::Success)
}

fn point_to_input() {
    if has_input() {
        tell("noughts: this is the empty board: --file - reads standard input");
    }
}

/// Whether standard input is a pipe or a file, rather than a terminal or nothing.
fn has_input() -> bool {
    #[cfg(unix)]
    if let Ok(about) = std::fs::metadata("/dev/stdin") {
        return !std::os::unix::fs::FileTypeExt::is_char_device(&about.file_type());
    }
    !io::stdin().is_terminal()
}

/// A board may start with hyphens, so a mistyped option ends up here, as does a file's name.
fn unreadable(text: &str, error: &ReadError) -> anyhow::Error {
    let (shown, error) = (excerpt(text, 40), explain(error, text));
    if Path::new(text).is_file() {
        anyhow!("\"{shown}\" is a file, not a position: put --file before it")
    } else if text.starts_with('-') {
        anyhow!("\"{shown}\" is no option, and no board either: {error}")
    } else {
        anyhow!("cannot read \"{shown}\": {error}")
    }
}

fn notes(reading: &GameReading) -> Vec<String> {
    reading.notes.iter().map(Note::to_string).collect()
}

/// A line for each position of a file, and for people the totals.
fn each(args: &Args, reader: PositionReader) -> anyhow::Result<Exit> {
    let (mut totals, mut output) = (PositionTotals::default(), Output::new(args.json));
    let mut verdicts = Report::new(args.first.first, false);
    let wanted = "positions, such as XO..X...O or 1259";
    let printed = feed_positions(
        args.file.as_deref(),
        wanted,
        reader,
        &mut output,
        |read, output| match read {
            None => Ok(()),
            Some(Ok(reading)) => {
                totals.add(reading.game.position());
                on_a_line(&reading, output)
            }
            Some(Err(error)) => match error.unreachable() {
                Some(board) => {
                    totals.unreachable += 1;
                    verdicts.on_a_line(board, output)
                }
                None => output.error(error),
            },
        },
    );
    let printed = printed.and_then(|()| {
        if !args.json && totals.positions() > 0 {
            let line = totals.line(output.errors);
            writeln!(output, "\n{line}")?;
        }
        Ok(output.finish()?)
    });
    conclude(printed, output.exit(totals.unreachable > 0))
}

fn on_a_line(reading: &GameReading, output: &mut Output) -> io::Result<()> {
    let (position, label, notes) =
        (reading.game.position(), reading.label.as_deref(), notes(reading));
    if output.json {
        return output.object(&AnalysisJson::new(&reading.game, &notes).labelled(label));
    }
    write!(
        output,
        "{}{}  {}",
        heading(reading.line, label),
        position.board(),
        coach::outlook(position)
    )?;
    if !position.is_over() {
        write!(output, " Best: {}.", one_of(solver::best_moves(position)))?;
    }
    notes.iter().try_for_each(|note| write!(output, " Note: {note}."))?;
    writeln!(output)
}

fn describe(out: &mut impl Write, game: &Game, notes: &[String]) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "{}\n\n{BOLD}{}{BOLD:#}", draw::position(position), coach::outlook(position))?;
    for note in draw::vanishing(position).into_iter().chain(notes.iter().map(sentence)) {
        writeln!(out, "{note}")?;
    }

    tables::moves(
        out,
        coach::best_first(position).into_iter().map(|why| (why.square, why.value, why)),
    )?;
    let link = link::to_analysis(game);
    writeln!(out, "\nWith `noughts` running, explore it at\n{link}")
}
