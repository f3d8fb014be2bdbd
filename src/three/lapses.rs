//! The kinds of mistake that a player of the 3 by 3 games is told of.

use super::{
    Game, Rules, Square,
    coach::{self, Reason},
    solver,
};
use crate::common::game::{Diagnosed, Lapse};

const WINS: Lapse = Lapse { title: "Missed wins", lesson: "steps" };
const BLOCKS: Lapse = Lapse { title: "Missed blocks", lesson: "questions" };
const OWN_FORKS: Lapse = Lapse { title: "Forks not made", lesson: "forks" };
const FORKS: Lapse = Lapse { title: "Forks allowed", lesson: "trap" };
const FALLS: Lapse = Lapse { title: "Marks about to vanish", lesson: "tips" };
const OPENINGS: Lapse = Lapse { title: "Forced wins in Classic", lesson: "openings" };

impl Diagnosed for Game {
    const TITLE: &str = "3 by 3";
    const LAPSES: &[Lapse] = &[WINS, BLOCKS, OWN_FORKS, FORKS, FALLS, OPENINGS];

    fn lapse(&self, square: Square, (): &()) -> Option<Option<&'static Lapse>> {
        let Ok(why) = coach::explain(self.position(), square) else { return Some(None) };
        let is_mistake = why.value.prospect() < solver::value(self.position()).prospect();
        Some(match why.reason {
            _ if !is_mistake && !self.is_hasty(square) => None,
            Reason::MissesWin(_) => Some(&WINS),
            Reason::LeavesOpen(_) => Some(&BLOCKS),
            Reason::MissesFork(_) => Some(&OWN_FORKS),
            Reason::AllowsFork(_) => Some(&FORKS),
            Reason::Unblocks(_)
            | Reason::BlockWillFall { .. }
            | Reason::NeedlessBlock(_)
            | Reason::FalseThreat(_) => Some(&FALLS),
            // In Vanishing such a win can take seventeen plies, which shows nobody why.
            _ => (self.position().rules() == Rules::Classic).then_some(&OPENINGS),
        })
    }
}
