//! The same positions solved by Noughts and by its peers, taking turns.

use std::path::Path;

use anyhow::{Context, Result};
use noughts::four::solver::Solver;

use crate::{
    cost::Cost,
    report::Report,
    sets,
    solvers::{self, BitBully, Contestant},
};

#[derive(Clone, Copy)]
enum Peer {
    ConnectFourAi,
    BitBully,
}

impl Peer {
    const fn name(self) -> &'static str {
        match self {
            Self::ConnectFourAi => "connect-four-ai",
            Self::BitBully => "bitbully",
        }
    }

    fn start(self, python: &Path) -> Result<Box<dyn Contestant>> {
        Ok(match self {
            Self::ConnectFourAi => Box::new(solvers::connect_four_ai()),
            Self::BitBully => Box::new(BitBully::start(python)?),
        })
    }
}

pub struct Race {
    pub set: &'static str,
    /// How many positions, from the start of the set.
    count: usize,
    /// How many a solver does before it is the next one's turn.
    turn: usize,
    /// Each solver keeps its quickest.
    rounds: usize,
    /// How many times quicker than each peer Noughts must be.
    targets: Targets,
}

pub const RACES: [Race; 6] = {
    use Peer::{BitBully, ConnectFourAi};
    [
        Race::whole("L3_R1", 1000, 5, &[(ConnectFourAi, 1.0)]),
        Race::whole("L2_R1", 1000, 5, &[(ConnectFourAi, 1.0)]),
        Race::whole("L1_R1", 1000, 2, &[(ConnectFourAi, 1.0)]),
        Race::whole("L2_R2", 100, 1, &[(ConnectFourAi, 4.0)]),
        Race::part("L1_R2", 100, &[(ConnectFourAi, 3.5), (BitBully, 2.5)]),
        Race::part("L1_R3", 10, &[(ConnectFourAi, 5.0), (BitBully, 4.0)]),
    ]
};

type Targets = &'static [(Peer, f64)];

impl Race {
    const fn whole(set: &'static str, turn: usize, rounds: usize, targets: Targets) -> Self {
        Self { set, count: 1000, turn, rounds, targets }
    }

    const fn part(set: &'static str, count: usize, targets: Targets) -> Self {
        Self { set, count, turn: 1, rounds: 1, targets }
    }

    pub fn run(&self, python: &Path, report: &mut Report) -> Result<()> {
        let cases = sets::read(self.set, self.count)?;
        let mut quickest = self.round(&cases, python)?;
        for _ in 1..self.rounds {
            let again = self.round(&cases, python)?;
            quickest = quickest.into_iter().zip(again).map(|(one, other)| one.min(other)).collect();
        }
        let (ours, theirs) = quickest.split_first().context("nobody raced")?;
        report.heading(&format!("Test_{}, the mean of {} positions", self.set, self.count))?;
        report.figure("noughts", ours.mean_of(self.count))?;
        for (&(peer, target), &cost) in self.targets.iter().zip(theirs) {
            let ratio = ours.times_quicker_than(cost);
            report.ratio(peer.name(), cost.mean_of(self.count), ratio, target)?;
        }
        Ok(())
    }

    /// Our cost, and then each peer's. All start with an empty table, and keep it to the end.
    fn round(&self, cases: &[sets::Case], python: &Path) -> Result<Vec<Cost>> {
        let mut solvers: Vec<(&str, Box<dyn Contestant>)> =
            vec![("noughts", Box::new(Solver::new()))];
        for (peer, _) in self.targets {
            solvers.push((peer.name(), peer.start(python)?));
        }
        let mut costs = vec![Cost::default(); solvers.len()];
        for turn in cases.chunks(self.turn) {
            for ((name, solver), cost) in solvers.iter_mut().zip(&mut costs) {
                *cost += solver.solve_and_check(turn).context(*name)?;
            }
        }
        Ok(costs)
    }
}
