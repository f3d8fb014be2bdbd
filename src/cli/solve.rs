//! `noughts solve`

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use anyhow::{Result, bail, ensure};

use super::{
    exit::{Exit, conclude, tell},
    lines::{self, Line},
    search,
};
use crate::{
    common::{Mark, Outcome, Prospect},
    four::{
        Book, Column, Position,
        notation::{before_score, read_game},
        solver::{self, Solver},
    },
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
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut solver = Solver::new()
        .with_threads(args.threads.map_or_else(search::threads, usize::from))
        .with_memory(args.memory as usize);
    if !args.no_book {
        solver = solver.with_book(Book::built_in());
    }
    let mut scorer = Scorer { args, solver, out: BufWriter::new(io::stdout().lock()) };
    let mut exit = Exit::Success;
    let printed = scorer.answer_all(&mut exit);
    conclude(printed, exit)
}

struct Scorer<'a, W> {
    args: &'a Args,
    solver: Solver,
    out: W,
}

impl<W: Write> Scorer<'_, W> {
    fn answer_all(&mut self, exit: &mut Exit) -> io::Result<()> {
        let mut input = BufReader::new(io::stdin().lock());
        for number in 1_u64.. {
            if !input.buffer().contains(&b'\n') {
                self.out.flush()?;
            }
            let Some(line) = lines::read(&mut input)? else { break };
            if matches!(line, Line::TooLong) {
                input.skip_until(b'\n')?;
            }
            match understand(&line) {
                Ok((moves, position)) => self.answer(moves, position, number)?,
                Err(error) => {
                    *exit = Exit::NotUnderstood;
                    self.out.flush()?;
                    tell(format_args!("noughts: line {number}: {error}"));
                }
            }
        }
        self.out.flush()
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

fn understand(line: &Line) -> Result<(&str, Position)> {
    let Line::Text(text) = line else { bail!("it is too long to be a game") };
    // A line of the public test sets would otherwise be read as a longer game.
    let has_score = before_score(text).is_some();
    let gap = text.chars().find(|c| ",;".contains(*c)).unwrap_or(' ');
    ensure!(
        !has_score,
        "the moves seem to be followed by a score: cut it off with cut -d'{gap}' -f1"
    );
    let position = read_game(text, Mark::X)?.position();
    if let Some(Outcome::Won(winner)) = position.outcome() {
        bail!("move {} wins for {winner}, so there is nothing left to solve", position.ply());
    }
    Ok((text, position))
}
