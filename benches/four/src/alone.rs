//! Work that has no peer.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cpu_time::{ProcessTime, ThreadTime};
use noughts::{
    Mark, Rng,
    four::{
        Book,
        bots::{Player, duel},
        coach,
        solver::Solver,
    },
};

use crate::{
    cost::Cost,
    report::Report,
    sets::{self, Case},
    solvers::Contestant,
};

/// Only the clock on the wall shows what a second thread gains, so this needs two idle cores.
pub fn threads(report: &mut Report) -> Result<()> {
    let cases = sets::read("L1_R3", 10)?;
    let mut teams = [1, 2]
        .map(|threads| (Solver::new().with_threads(threads), Cost::default(), Duration::ZERO));
    for turn in cases.chunks(1) {
        for (solver, cost, busy) in &mut teams {
            let (wall, cpu) = (Instant::now(), ProcessTime::now());
            let nodes = solver.solve_and_check(turn)?.nodes;
            *cost += Cost { time: wall.elapsed(), nodes };
            *busy += cpu.elapsed();
        }
    }
    let [(one, cores_for_one), (two, cores_for_two)] =
        teams.map(|(_, cost, busy)| (cost.mean_of(cases.len()), busy.div_duration_f64(cost.time)));
    report.heading(&format!(
        "Test_L1_R3 by the wall clock, with {cores_for_one:.2} and {cores_for_two:.2} cores at work"
    ))?;
    report.figure("one thread", one)?;
    report.ratio("two threads", two, two.times_quicker_than(one), 1.4)
}

pub fn empty_board(report: &mut Report) -> Result<()> {
    let cost = Solver::new().solve_and_check(&[Case { moves: String::new(), score: 1 }])?;
    report.heading("The empty board")?;
    report.figure("noughts", cost)
}

/// Each game is reviewed by a new solver, as it is when the command is given just one.
pub fn review(report: &mut Report) -> Result<()> {
    use Player::{Ash, Queen, Rook};
    let solver = || Solver::new().with_book(Book::built_in());
    let (mut rng, mut costs) = (Rng::new(1), Vec::new());
    for (x, o) in [(Rook, Ash), (Rook, Rook), (Queen, Rook)].repeat(7) {
        let first = Mark::ALL[costs.len() % 2];
        let game = duel(&mut x.with(solver()), &mut o.with(solver()), first, &mut rng)?;
        let (mut solver, start) = (solver(), ThreadTime::now());
        let grades = coach::review(&game, &mut solver);
        costs.push(Cost { time: start.elapsed(), nodes: solver.nodes() });

        let follows = grades.windows(2).all(|pair| pair[1].before == !pair[0].after);
        let winner = game.position().outcome().map(|outcome| outcome.winner());
        ensure!(
            follows && grades.last().map(coach::Grade::leader) == winner,
            "{game} is misjudged"
        );
    }
    costs.sort();
    report.heading(&format!("The review of a whole game with the book, over {}", costs.len()))?;
    report.budget("median", costs[costs.len() / 2], Duration::from_secs(1))?;
    report.figure("slowest", costs[costs.len() - 1])
}
