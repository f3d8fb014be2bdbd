//! Whole commands on files: beside the released build, and on two cores against one.

use std::time::Duration;

use anyhow::{Result, ensure};
use noughts::{
    Mark, Rng,
    four::{
        Book, Game,
        bots::{Player, duel},
        solver::Solver,
    },
};
use serde_json::Value as Json;

use crate::{program::Program, report::Report, sets};

/// Each side keeps its quickest.
const ROUNDS: usize = 5;

pub struct Batches {
    pub program: Program,
    pub released: Program,
}

impl Batches {
    pub fn beside_the_release(&self, has_sets: bool, report: &mut Report) -> Result<()> {
        let (games, positions) = inputs()?;
        let mut works = vec![
            ("review", "review --rules four", games.clone(), 3.0),
            ("review --json", "review --rules four --json", games, 3.0),
            ("solve --analyze", "solve --analyze", positions, 2.0),
        ];
        for (set, count) in [("L1_R2", 200), ("L1_R3", 20)].into_iter().filter(|_| has_sets) {
            let moves = sets::read(set, count)?.into_iter().map(|case| case.moves + "\n");
            works.push((set, "solve --no-book", moves.collect(), 1.5));
        }
        report.heading("The released build and this one, in CPU time on one core")?;
        for (name, words, input, target) in works {
            let times = race(|side| {
                let run = [&self.released, &self.program][side].run(1, words, &input)?;
                Ok((run.cpu, verdicts(&run.output)))
            })?;
            report.gain(name, times, target)?;
        }
        Ok(())
    }

    /// Only the clock on the wall shows what a second thread gains, so this needs two idle cores.
    pub fn on_two_cores(&self, report: &mut Report) -> Result<()> {
        let (games, positions) = inputs()?;
        let answers =
            positions.lines().map(|moves| format!("{{\"moves\":\"{moves}\",\"move\":1}}\n"));
        let works = [
            ("review --json", "review --rules four --json", games),
            ("analyze --file", "analyze --rules four --json --file -", positions.clone()),
            ("solve --analyze", "solve --analyze", positions.clone()),
            ("score --file", "score --rules four --json --numbering 1 --file -", answers.collect()),
        ];
        report.heading("One core and two, by the wall clock")?;
        for (name, words, input) in works {
            let times = race(|side| {
                let run = self.program.run(1 + side, words, &input)?;
                Ok((run.clock, run.output))
            })?;
            report.gain(name, times, 1.8)?;
        }
        Ok(())
    }
}

/// The two sides take turns, and must give the same answers.
fn race<T: PartialEq>(run: impl Fn(usize) -> Result<(Duration, T)>) -> Result<[Duration; 2]> {
    (0..ROUNDS).try_fold([Duration::MAX; 2], |[first, second], _| {
        let (one, other) = (run(0)?, run(1)?);
        ensure!(one.1 == other.1, "the answers differ");
        Ok([first.min(one.0), second.min(other.0)])
    })
}

/// All of an output but the sentences in its JSON, which a release may word anew.
fn verdicts(output: &str) -> Vec<String> {
    let fields = ["column", "before", "after", "best", "holding", "punishment"];
    let of_move = |graded: &Json| fields.map(|name| graded[name].to_string()).join(" ");
    let of_line = |line: &str| {
        let json: Json = serde_json::from_str(line).unwrap_or_default();
        json["moves"]
            .as_array()
            .map_or(vec![line.to_owned()], |all| all.iter().map(of_move).collect())
    };
    output.lines().flat_map(of_line).collect()
}

/// 120 seeded games of Rook against each bot, and their positions at plies 8 to 18, one to a line.
fn inputs() -> Result<(String, String)> {
    let (solver, mut rng) = (|| Solver::new().with_book(Book::built_in()), Rng::new(1));
    let (mut rook, mut games) = (Player::Rook.with(solver()), Vec::new());
    for rival in [Player::Rook, Player::Ash, Player::Queen] {
        let mut rival = rival.with(solver());
        for first in Mark::ALL.repeat(20) {
            games.push(duel(&mut rook, &mut rival, first, &mut rng)?);
        }
    }
    let positions = |game: &Game| {
        let plies = 8..game.moves().len().min(19);
        plies.map(|ply| format!("{}\n", game.up_to(ply))).collect::<String>()
    };
    Ok((
        games.iter().map(|game| format!("{game}\n")).collect(),
        games.iter().map(positions).collect(),
    ))
}
