//! `noughts check`

mod lines;
mod report;
mod verdict;

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
    slice,
};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use self::{
    lines::Lines,
    report::{Report, Style},
};
use crate::{
    cli::{
        exit::{Exit, conclude},
        options::{FirstOption, RulesOption, SymbolsOption},
    },
    common::Mark,
    three::{
        check,
        notation::{ReadError, Reader, Reading, read_boards},
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts check XO..X...O
  noughts check 'XXX/OO./..O' --first O
  noughts check '[[1,0,2],[2,1,2],[2,2,0]]' --symbols 1,0,2
  noughts check --file boards.csv --json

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
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    ensure!(
        check::applies_to(args.rules.rules),
        "the check is for Classic only: to test a Vanishing game, give its moves to noughts analyze \
         --rules vanishing --moves"
    );
    let board =
        args.board.as_ref().map(|start| [slice::from_ref(start), &args.rest].concat().join(" "));
    let is_stdin = |name: &Path| name == Path::new("-");
    let style = if args.json { Style::Json } else { Style::ByNumber };
    match (board.as_deref(), args.file.as_deref()) {
        (Some(text), _) if !is_stdin(text.as_ref()) => argument(text, args),
        (_, Some(path)) if !is_stdin(path) => {
            let name = format!("{path:?}");
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            let length = file.metadata().map_or(0, |about| about.len());
            stream(file, &name, style, progress_bar(length), args)
        }
        _ if io::stdin().is_terminal() => {
            let end = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            anstream::eprintln!(
                "Type or paste boards, such as XO..X...O, with a blank line after a grid. \
                 {end} ends."
            );
            let style = if args.json { style } else { Style::InFull };
            stream(io::stdin(), "standard input", style, ProgressBar::hidden(), args)
        }
        _ => stream(io::stdin(), "standard input", style, progress_bar(0), args),
    }
}

fn argument(text: &str, args: &Args) -> anyhow::Result<Exit> {
    let readings = read_boards(text, args.symbols.given());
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
    judge(readings, args.first.first, args.json)
}

/// Prints the verdict on each board.
pub fn judge(
    readings: Vec<Result<Reading, ReadError>>,
    first: Mark,
    json: bool,
) -> anyhow::Result<Exit> {
    let style = if json { Style::Json } else { Style::ByNumber };
    let mut report = Report::new(style, first, ProgressBar::hidden());
    let added = readings.into_iter().try_for_each(|reading| report.add(reading));
    conclude(added.and_then(|()| report.finish()), report.exit())
}

/// The error, and the option that could help.
pub fn explain(error: &ReadError) -> String {
    let hint = " (--symbols X,O,EMPTY says what stands for what)";
    format!("{error}{}", if error.wants_symbols() { hint } else { "" })
}

fn stream(
    source: impl Read,
    name: &str,
    style: Style,
    bar: ProgressBar,
    args: &Args,
) -> anyhow::Result<Exit> {
    let mut report = Report::new(style, args.first.first, bar.clone());
    let printed = feed(bar.wrap_read(source), name, Reader::new(args.symbols.given()), &mut report);
    conclude(printed, report.exit())
}

fn feed(
    source: impl Read,
    name: &str,
    mut reader: Reader,
    report: &mut Report,
) -> anyhow::Result<()> {
    let unreadable = || format!("cannot read {name}");
    let mut lines = Lines::new(source, Reader::LIMIT).with_context(unreadable)?;
    loop {
        // Whoever feeds us may be waiting for the answer so far.
        if lines.is_drained() {
            report.flush()?;
        }
        match lines.next() {
            Ok(Some(line)) => reader.line(&line).try_for_each(|reading| report.add(reading))?,
            Ok(None) => break,
            Err(error) => {
                report.finish()?;
                return Err(error).with_context(unreadable);
            }
        }
    }
    reader.finish().try_for_each(|reading| report.add(reading))?;
    Ok(report.finish()?)
}

/// A bar on standard error, if that is a terminal. A length of 0 is an unknown one.
fn progress_bar(length: u64) -> ProgressBar {
    let template = match length {
        0 => "{spinner} {bytes} read",
        _ => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
    };
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}
