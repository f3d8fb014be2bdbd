//! Which signs show a reason.

use super::{
    explanation::{Explanation, turn},
    reason::Reason,
    sign::{Sign, block, lines, rest_of},
};
use crate::{
    common::Prospect,
    four::{
        rules::{Places, Turn},
        tactics::natural,
    },
};

#[doc(hidden)]
impl Explanation {
    /// The reason, for the board after the move.
    pub fn signs(&self) -> Vec<Sign> {
        let turn @ Turn { before, after, .. } = turn(self.position, self.column);
        let (me, them) = (before.turn(), after.turn());
        let places = Places(self.reason.places().0 & !after.occupied);
        let blocked = Vec::from_iter(block(turn));
        match &self.reason {
            Reason::MissesWin(win) => {
                [vec![Sign::Better(me, *win)], lines(before, me, places)].concat()
            }
            Reason::Trapped(_)
            | Reason::LeavesOpen(_)
            | Reason::PlaysUnder(_)
            | Reason::KeepsClear(_) => [blocked, lines(after, them, places)].concat(),
            Reason::Forces(run) => rest_of(run, 1, after),
            Reason::Allows(run) => rest_of(run, 0, after),
            Reason::Blocks(_) => blocked,
            Reason::Misses(run) => self.missed(rest_of(run, 0, before)),
            Reason::Threatens(_) | Reason::Stacks(_) | Reason::Builds(_) => {
                lines(after, me, places)
            }
            Reason::StartsPlan(route) | Reason::AllowsPlan(route) => route.signs(),
            Reason::MissesPlan(route) => {
                let first = route.line.first().and_then(|&column| before.landing(column));
                let rest = route.signs().into_iter().filter(|sign| Some(sign.place()) != first);
                self.missed(
                    first.map(|place| Sign::Next(me, place)).into_iter().chain(rest).collect(),
                )
            }
            Reason::Wins(_)
            | Reason::EndsInDraw
            | Reason::DeepMistake
            | Reason::ForcedWin
            | Reason::ForcedLoss
            | Reason::StopsFork(_)
            | Reason::Holds => Vec::new(),
        }
    }

    /// The move and its reason, for the board before the move.
    pub fn preview(&self) -> Vec<Sign> {
        let Some(place) = self.position.landing(self.column) else { return Vec::new() };
        let (me, best) = (self.position.turn(), self.choices.value.prospect());
        let is_good = self.value.prospect() == best && best != Prospect::Loss;
        let mut signs = vec![if is_good { Sign::Better(me, place) } else { Sign::Next(me, place) }];
        if let Reason::Wins(line) = self.reason {
            signs.push(Sign::Threat(me, line, place));
        }
        signs.extend(self.signs().into_iter().map(|sign| match sign {
            Sign::Block(_, line, place) => Sign::Threat(!me, line, place),
            other => other,
        }));
        signs
    }

    /// The first move of a win that was not played, and the rest unless this disc is in its way.
    fn missed(&self, mut signs: Vec<Sign>) -> Vec<Sign> {
        if signs.iter().any(|sign| Some(sign.place()) == self.position.landing(self.column)) {
            signs.truncate(1);
        }
        if let Some(first) = signs.first_mut() {
            *first = Sign::Better(self.position.turn(), first.place());
        }
        signs
    }

    /// The reason, the fault and a better move, for the board after the move. The better move is
    /// left out where the reason has a disc in every place that would have done.
    pub fn signs_against(&self) -> Vec<Sign> {
        let mut signs = self.signs();
        if let Some(place) = self.position.landing(self.column).filter(|_| self.is_faulty()) {
            signs.retain(|sign| sign.place() != place);
            signs.extend(self.better_move(&signs));
            signs.push(Sign::Mistake(place));
        }
        signs
    }

    /// One that the other signs leave room for, unless they show one already.
    fn better_move(&self, signs: &[Sign]) -> Option<Sign> {
        let (position, mut clear) = (self.position, self.remedies());
        for sign in signs {
            match *sign {
                Sign::Better(..) => return None,
                Sign::Threat(..) | Sign::Tie(..) => {}
                other => clear = clear.filter(|it| position.landing(it) != Some(other.place())),
            }
        }
        let column = natural(position, (clear & self.choices.best).or(clear))?;
        Some(Sign::Better(position.turn(), position.landing(column)?))
    }
}
