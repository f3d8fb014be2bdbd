use std::{
    io::{self, IsTerminal},
    mem,
    path::{Path, PathBuf},
    slice,
};

use anyhow::{bail, ensure};

use super::report::Report;
use crate::{
    app::series::AnyRules,
    cli::{
        batch::{Event, Output, feed, is_stdin},
        exit::{Exit, conclude},
        four,
        options::{ColumnsOption, FirstOption, RulesOption, SymbolsOption},
    },
    common::Mark,
    three::{
        check,
        notation::{ReadError, Reader, Reading},
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts check XO..X...O
  noughts check 'XXX/OO./..O' --first O
  noughts check '[[1,0,2],[2,1,2],[2,2,0]]' --symbols 1,0,2
  noughts check --rules four ......./......./......./......./...O.../...X...
  noughts check --file boards.csv --json
  noughts check --file boards.csv --columns 2-10

Exit status: 0 if every board is reachable, 1 if one is not, 2 if some text is no board.";

/// Tell whether any legal game reaches a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board in any usual notation [default: every board on standard input]
    #[arg(allow_hyphen_values = true, conflicts_with = "file")]
    board: Option<String>,
    /// The rest of a board that was typed without quotes
    #[arg(hide = true)]
    rest: Vec<String>,
    /// Judge every board in this file, or with - on standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    first: FirstOption,
    #[command(flatten)]
    symbols: SymbolsOption,
    #[command(flatten)]
    columns: ColumnsOption,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let board =
        args.board.as_ref().map(|start| [slice::from_ref(start), &args.rest].concat().join(" "));
    let AnyRules::Three(rules) = args.rules.rules else {
        let request = four::Request {
            file: args.file.as_deref(),
            first: args.first.first,
            numbering: None,
            symbols: args.symbols.given(),
            columns: args.columns.given(),
            json: args.json,
        };
        return four::check(&request, board.as_deref());
    };
    ensure!(
        check::applies_to(rules),
        "the check is for Classic only: to test a Vanishing game, give its moves to noughts analyze \
         --rules vanishing --moves"
    );
    match board {
        Some(text) if !is_stdin(&text) => argument(&text, args),
        _ => stream(args),
    }
}

fn reader(args: &Args) -> Reader {
    Reader::with_columns(args.symbols.given(), args.columns.given()).starting(args.first.first)
}

fn argument(text: &str, args: &Args) -> anyhow::Result<Exit> {
    let readings = reader(args).all(text);
    // A board may start with hyphens, so a mistyped option ends up here, as does a file's name.
    if readings.iter().all(Result::is_err) {
        let is_word =
            |name: &str| name.starts_with(|c: char| c.is_alphabetic() && !"xXoO".contains(c));
        if text.strip_prefix("--").or(text.strip_prefix('-')).is_some_and(is_word) {
            bail!("there is no option {text:?}: see noughts check --help");
        } else if Path::new(text).is_file() {
            bail!("{text:?} is a file, not a board: put --file before it");
        }
    }
    judge(readings, text, args.first.first, args.json)
}

/// Prints the verdict on each board that was read from a text.
pub fn judge(
    readings: Vec<Result<Reading, ReadError>>,
    text: &str,
    first: Mark,
    json: bool,
) -> anyhow::Result<Exit> {
    let (mut report, mut output) = (Report::new(first, false), Output::new(json));
    output.sample(text);
    let added = readings.into_iter().try_for_each(|reading| report.add(reading, &mut output));
    conclude(added.and_then(|()| report.finish(&mut output)), output.exit(report.unreachable > 0))
}

fn stream(args: &Args) -> anyhow::Result<Exit> {
    let is_typed = args.file.as_ref().is_none_or(is_stdin) && io::stdin().is_terminal();
    let (mut report, mut output) =
        (Report::new(args.first.first, is_typed), Output::new(args.json));
    let mut reader = reader(args);
    let printed =
        feed(args.file.as_deref(), "boards, such as XO..X...O", &mut output, |event, output| {
            match event {
                Event::Piece(text, ends_line) => {
                    output.sample(text);
                    reader.piece(text, ends_line).try_for_each(|it| report.add(it, output))
                }
                Event::Pause => {
                    reader.pause().try_for_each(|it| report.add(it, output))?;
                    report.release(output)
                }
                Event::End => {
                    mem::replace(&mut reader, Reader::new(None))
                        .finish()
                        .try_for_each(|it| report.add(it, output))?;
                    report.finish(output)
                }
            }
        });
    conclude(printed, output.exit(report.unreachable > 0))
}
