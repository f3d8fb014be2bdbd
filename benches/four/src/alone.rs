//! Work that has no peer.

use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use noughts::{
    Mark, Rng,
    four::{
        Book,
        bots::{Player, duel},
        coach,
        solver::Solver,
    },
};

use crate::{cost::Cost, report::Report, sets::Case, solvers::Contestant};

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
