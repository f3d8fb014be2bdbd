//! `noughts solve`

use std::{
    io::{self, BufWriter, Write},
    mem,
};

use anyhow::{Result, bail, ensure};

use super::{
    batch::Input,
    exit::{Exit, conclude, tell},
    lines::LIMIT,
    options::EncodingOption,
    search,
};
use crate::{
    common::{Mark, Outcome, Prospect},
    four::{
        Book, Column, Position,
        notation::read_game,
        solver::{self, Solver},
    },
    reading::{PassedOver, is_comment},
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

/// A search that outlasts this many nodes shows that it is working.
const QUICK: u64 = 3_000_000;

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
    /// How many threads share a long search [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory for remembering positions
    #[arg(long, value_name = "MB", default_value_t = Solver::DEFAULT_MEMORY as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    #[command(flatten)]
    encoding: EncodingOption,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut solver = Solver::new()
        .with_threads(args.threads.map_or_else(search::threads, usize::from))
        .with_memory(args.memory as usize);
    if !args.no_book {
        solver = solver.with_book(Book::built_in());
    }
    let out = BufWriter::new(io::stdout().lock());
    let mut scorer = Scorer { args, solver, out, comments: PassedOver::default() };
    let mut exit = Exit::Success;
    let printed = scorer.answer_all(&mut exit);
    if let Some(clause) = scorer.comments.clause() {
        tell(format_args!("noughts: {clause}"));
    }
    conclude(printed, exit)
}

struct Scorer<'a, W> {
    args: &'a Args,
    solver: Solver,
    out: W,
    comments: PassedOver,
}

impl<W: Write> Scorer<'_, W> {
    fn answer_all(&mut self, exit: &mut Exit) -> Result<()> {
        let mut input = Input::open(None, self.args.encoding.named)?;
        let (mut line, mut length, mut number, mut after_return) = (String::new(), 0, 1, false);
        while let Some(text) = input.more()? {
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
                    self.take(&mem::take(&mut line), number, exit)?;
                    (length, number) = (0, number + 1);
                }
            }
            self.out.flush()?;
        }
        if !line.is_empty() {
            self.take(&line, number, exit)?;
        }
        Ok(self.out.flush()?)
    }

    fn take(&mut self, line: &str, number: u64, exit: &mut Exit) -> io::Result<()> {
        if is_comment(line.trim_end_matches(['\n', '\r'])) {
            self.comments.add(number);
            return Ok(());
        }
        match understand(line) {
            Ok(position) => self.answer(line.trim(), position, number),
            Err(error) => {
                *exit = Exit::NotUnderstood;
                self.out.flush()?;
                tell(format_args!("noughts: line {number}: {error}"));
                Ok(())
            }
        }
    }

    fn answer(&mut self, moves: &str, position: Position, number: u64) -> io::Result<()> {
        let mut answer = moves.to_owned();
        if self.args.analyze {
            for column in Column::ALL {
                let score = match position.play(column) {
                    Ok(after) => -self.score(after, number)?,
                    Err(_) => FULL,
                };
                answer += &format!(" {score}");
            }
        } else {
            answer += &format!(" {}", self.score(position, number)?);
        }
        writeln!(self.out, "{answer}")
    }

    fn score(&mut self, position: Position, number: u64) -> io::Result<i32> {
        let mut spinner = None;
        loop {
            let nodes = if spinner.is_none() { QUICK } else { u64::MAX };
            if let Some(score) = self.score_within(position, nodes) {
                return Ok(score);
            }
            self.out.flush()?;
            spinner = Some(search::spinner(format!("Solving line {number}")));
        }
    }

    fn score_within(&mut self, position: Position, nodes: u64) -> Option<i32> {
        if !self.args.weak {
            return Some(solver::score(position, self.solver.value_within(position, nodes)?));
        }
        Some(match self.solver.prospect_within(position, nodes)? {
            Prospect::Loss => -1,
            Prospect::Draw => 0,
            Prospect::Win => 1,
        })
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
    let position = read_game(text, Mark::X)?.position();
    if let Some(Outcome::Won(winner)) = position.outcome() {
        bail!("move {} wins for {winner}, so there is nothing left to solve", position.ply());
    }
    Ok(position)
}
