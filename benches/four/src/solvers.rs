//! Each solver behind one trait, with no book and an empty table.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use connect_four_ai::{TTFlag, TranspositionTable};
use cpu_time::ThreadTime;
use noughts::{
    Mark,
    four::{
        notation::read_game,
        solver::{self, Solver},
    },
};

use crate::{cost::Cost, sets::Case};

pub trait Contestant {
    /// The scores, and the nodes and this thread's CPU time for all. Reading moves is not timed.
    fn solve(&mut self, cases: &[Case]) -> Result<(Vec<i32>, Cost)>;

    fn solve_and_check(&mut self, cases: &[Case]) -> Result<Cost> {
        let (scores, cost) = self.solve(cases)?;
        for (Case { moves, score }, found) in cases.iter().zip(scores) {
            ensure!(found == *score, "{moves} scores {score}, not {found}");
        }
        Ok(cost)
    }
}

impl Contestant for Solver {
    fn solve(&mut self, cases: &[Case]) -> Result<(Vec<i32>, Cost)> {
        let games = cases.iter().map(|case| read_game(&case.moves, Mark::X));
        let positions = games.map(|game| Ok(game?.position())).collect::<Result<Vec<_>>>()?;
        let (nodes_before, start) = (self.nodes(), ThreadTime::now());
        let scores = positions.iter().map(|&at| solver::score(at, self.value(at))).collect();
        Ok((scores, Cost { time: start.elapsed(), nodes: self.nodes() - nodes_before }))
    }
}

/// Its table is written to first, or the easy sets would time little but its page faults.
pub fn connect_four_ai() -> connect_four_ai::Solver {
    let mut solver = connect_four_ai::Solver::empty();
    for key in 0..TranspositionTable::MAX_SIZE as u64 {
        solver.transposition_table.put(key, 0, TTFlag::Exact, 0);
    }
    solver.reset();
    solver
}

impl Contestant for connect_four_ai::Solver {
    fn solve(&mut self, cases: &[Case]) -> Result<(Vec<i32>, Cost)> {
        let positions = cases.iter().map(|case| connect_four_ai::Position::from_moves(&case.moves));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        let (mut scores, mut nodes, start) = (Vec::new(), 0, ThreadTime::now());
        for position in &positions {
            scores.push(Self::solve(self, position).into());
            nodes += self.explored_positions as u64;
        }
        Ok((scores, Cost { time: start.elapsed(), nodes }))
    }
}

/// A Python process, which times itself and ends when its input closes.
pub struct BitBully(Child);

impl BitBully {
    pub fn start(python: &Path) -> Result<Self> {
        let mut command = Command::new(python);
        command.args(["-c", include_str!("ask_bitbully.py")]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        Ok(Self(child.with_context(|| format!("could not run {}", python.display()))?))
    }
}

impl Contestant for BitBully {
    fn solve(&mut self, cases: &[Case]) -> Result<(Vec<i32>, Cost)> {
        let (input, output) =
            self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).context("no pipes")?;
        let mut answers = BufReader::new(output).lines();
        let (mut scores, mut cost) = (Vec::new(), Cost::default());
        for case in cases {
            writeln!(input, "{}", case.moves)?;
            let answer = answers.next().context("bitbully gave no answer")??;
            let [score, nodes, seconds] = answer.split(' ').collect::<Vec<_>>()[..] else {
                bail!("bitbully answered {answer:?}");
            };
            scores.push(score.parse()?);
            cost += Cost {
                time: Duration::try_from_secs_f64(seconds.parse()?)?,
                nodes: nodes.parse()?,
            };
        }
        Ok((scores, cost))
    }
}

impl Drop for BitBully {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}
