//! `noughts solve`

use std::{
    io::{self, BufWriter, Write},
    mem,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};

use super::{
    batch::Input,
    exit::{Exit, conclude, tell},
    lines::LIMIT,
    options::{EncodingOption, ThreadsOption},
    search,
};
use crate::{
    common::{Mark, Outcome, Prospect, crew::share_out},
    four::{
        Book, Column, FourInARow, Game, Position,
        solver::{self, Solver},
    },
    reading::{Numbering::FromOne, Options, PassedOver, Wanted, is_comment, read_one},
};

const AFTER_HELP: &str = "\
Each line of input is a game so far: its columns in order, from 1 to 7. An empty line is the empty
board. The score is for the side to move: 0 is a draw, and a win scores 22 minus the discs that
the winner will have played. A loss is the negative of the winner's score.

Examples:
  echo 4453 | noughts solve
  echo 4453 | noughts solve --analyze
  noughts solve --weak < positions.txt";

/// The score that other solvers print for a full column.
const FULL: i32 = -1000;

/// How far a line may go on, before the input is given up as endless.
const PATIENCE: usize = 64 * 1024 * 1024;

/// A line that takes longer shows that it is being worked on.
const SLOW: Duration = Duration::from_millis(300);

/// Score positions of Four in a Row, one for each line of standard input
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Print only -1, 0 or 1, for a loss, a draw or a win
    #[arg(short, long)]
    weak: bool,
    /// Print a score for each column, with -1000 for a full one
    #[arg(short, long, alias = "analyse")]
    analyze: bool,
    /// Search the opening too, in place of looking it up
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: ThreadsOption,
    /// The most memory for remembering positions, for all threads together
    #[arg(long, value_name = "MB", default_value_t = Solver::DEFAULT_MEMORY as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    #[command(flatten)]
    encoding: EncodingOption,
}

pub fn run(args: &Args) -> Result<Exit> {
    let threads = args.threads.count();
    let mut solver = Solver::new().with_threads(threads).with_memory(args.memory as usize);
    if !args.no_book {
        solver = solver.with_book(Book::built_in());
    }
    let mut scorer =
        Scorer { args, solver, threads, comments: PassedOver::default(), exit: Exit::Success };
    let printed = scorer.answer_all();
    if let Some(clause) = scorer.comments.clause() {
        tell(format_args!("noughts: {clause}"));
    }
    conclude(printed, scorer.exit)
}

struct Scorer<'a> {
    args: &'a Args,
    solver: Solver,
    threads: usize,
    comments: PassedOver,
    exit: Exit,
}

/// Its number, and its text.
type Line = (u64, String);

impl Scorer<'_> {
    fn answer_all(&mut self) -> Result<()> {
        let mut input = Input::open(None, self.args.encoding.named)?;
        let (mut line, mut length, mut number, mut after_return) = (String::new(), 0, 1, false);
        while let Some(text) = input.more()? {
            let mut lines = Vec::new();
            for piece in text.split_inclusive(['\n', '\r']) {
                if mem::replace(&mut after_return, piece.ends_with('\r')) && piece == "\n" {
                    continue;
                }
                line += if length <= LIMIT { piece } else { "" };
                length += piece.len();
                ensure!(
                    length <= PATIENCE,
                    "line {number} goes on far past the length of any game"
                );
                if piece.ends_with(['\n', '\r']) {
                    lines.push((number, mem::take(&mut line)));
                    (length, number) = (0, number + 1);
                }
            }
            self.answer(lines)?;
        }
        Ok(self.answer(Vec::from_iter((!line.is_empty()).then_some((number, line))))?)
    }

    fn answer(&mut self, mut lines: Vec<Line>) -> io::Result<()> {
        let Self { args, solver, threads, comments, exit } = self;
        lines
            .extract_if(.., |(_, line)| is_comment(line.trim_end_matches(['\n', '\r'])))
            .for_each(|(number, _)| comments.add(number));
        let answer = |(_, line): &Line, solver: &mut Solver| Some(args.answer(line, solver));
        let (mut waiting, mut spinner) = (lines.iter().map(|line| line.0).peekable(), None);
        let mut last_answer = Instant::now();
        share_out(solver, *threads, &lines, answer, |ready| {
            if !ready.is_empty() {
                (last_answer, spinner) = (Instant::now(), None);
            } else if let Some(number) = waiting.peek().filter(|_| last_answer.elapsed() > SLOW) {
                spinner.get_or_insert_with(|| search::spinner(format!("Solving line {number}")));
            }
            let mut out = BufWriter::new(io::stdout().lock());
            for (answer, number) in ready.into_iter().zip(&mut waiting) {
                match answer {
                    Ok(answer) => writeln!(out, "{answer}")?,
                    Err(error) => {
                        *exit = Exit::NotUnderstood;
                        out.flush()?;
                        tell(format_args!("noughts: line {number}: {error}"));
                    }
                }
            }
            out.flush()
        })
    }
}

impl Args {
    fn answer(&self, line: &str, solver: &mut Solver) -> Result<String> {
        let position = understand(line)?;
        let mut score = |position| match self.weak {
            true => solver.prospect(position) as i32 - Prospect::Draw as i32,
            false => solver::score(position, solver.value(position)),
        };
        let scores = match self.analyze {
            true => Column::ALL.map(|it| position.play(it).map_or(FULL, |at| -score(at))).to_vec(),
            false => vec![score(position)],
        };
        Ok(scores.iter().fold(line.trim().to_owned(), |text, score| format!("{text} {score}")))
    }
}

fn understand(line: &str) -> Result<Position> {
    let text = line.trim();
    ensure!(line.trim_end_matches(['\n', '\r']).len() <= LIMIT, "it is too long to be a game");
    ensure!(
        !text.contains(char::REPLACEMENT_CHARACTER),
        "it has bytes that could not be decoded (--encoding names the input's)"
    );
    // A line of the public test sets would otherwise be read as a longer game.
    let fields: Vec<&str> = text.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty()).collect();
    let has_score = match fields[..] {
        [moves, score, ref more @ ..] if matches!(score.parse(), Ok(-21..=21)) => {
            let are_groups = moves.len() == 1
                || !more.is_empty() && fields.iter().all(|it| it.len() == moves.len());
            score.starts_with('-') || !are_groups && !moves.starts_with('[')
        }
        _ => false,
    };
    let gap = text.chars().find(|c| ",;".contains(*c)).unwrap_or(' ');
    ensure!(
        !has_score,
        "the moves seem to be followed by a score: cut it off with cut -d'{gap}' -f1"
    );
    let options = Options { numbering: Some(FromOne), ..Options::new(Wanted::Positions, Mark::X) };
    let position = read_one::<Game>(text, FourInARow, options)?.game()?.position();
    if let Some(Outcome::Won(winner)) = position.outcome() {
        bail!("move {} wins for {winner}, so there is nothing left to solve", position.ply());
    }
    Ok(position)
}
