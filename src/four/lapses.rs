//! The kinds of mistake that a player of Four in a Row is told of.

use super::{
    coach::{self, Reach, Reason},
    rules::{Column, Game},
    solver::oracle::Oracle,
    tactics::Trap,
};
use crate::common::game::{Diagnosed, Lapse};

const WINS: Lapse = Lapse { title: "Missed wins", lesson: "rules" };
const BLOCKS: Lapse = Lapse { title: "Missed blocks", lesson: "rules" };
const UNDER: Lapse = Lapse { title: "Playing under a winning place", lesson: "under" };
const FORKS: Lapse = Lapse { title: "Forks", lesson: "open-three" };
const STACKS: Lapse = Lapse { title: "Stacks", lesson: "stacks" };
const RUNS: Lapse = Lapse { title: "Forced runs", lesson: "runs" };
const ROWS: Lapse = Lapse { title: "Odd and even rows", lesson: "odd-even" };

/// With fewer discs than this, the search for a plan is at its slowest and seldom finds one.
const FEWEST_DISCS_FOR_A_PLAN: u8 = 10;

impl Diagnosed for Game {
    const TITLE: &str = "Four in a Row";
    const LAPSES: &[Lapse] = &[WINS, BLOCKS, UNDER, FORKS, STACKS, RUNS, ROWS];

    fn lapse(
        &self,
        column: Column,
        oracle: &(dyn Oracle + 'static),
    ) -> Option<Option<&'static Lapse>> {
        let position = self.position();
        let (before, after) = (oracle.prospect(position), oracle.prospect(position.after(column)));
        if !after? == before? && !self.is_hasty(column) {
            return Some(None);
        }
        let Ok(mut why) = coach::explain(&oracle.move_values(position)?, column) else {
            return Some(None);
        };
        if position.ply() >= FEWEST_DISCS_FOR_A_PLAN {
            why = why.planned(Reach::NextMove, oracle)?;
        }
        Some(match why.reason {
            Reason::MissesWin(_) => Some(&WINS),
            Reason::LeavesOpen(_) => Some(&BLOCKS),
            Reason::PlaysUnder(_) => Some(&UNDER),
            Reason::Allows(run) | Reason::Misses(run) => Some(match run.trap {
                Trap::NoSafeColumn(_) => &ROWS,
                _ if run.moves.len() > 1 => &RUNS,
                Trap::Fork(_) => &FORKS,
                Trap::Stack(_) => &STACKS,
            }),
            Reason::AllowsPlan(_) | Reason::MissesPlan(_) => Some(&ROWS),
            _ => None,
        })
    }
}
