//! Which signs show a reason.

use super::{
    explanation::{Explanation, natural, turn},
    reason::Reason,
    review::Grade,
    sign::{Sign, block, lines, rest_of},
};
use crate::{
    common::Prospect,
    four::{
        rules::{Places, Turn},
        tactics::Run,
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
            Reason::Trapped(_) | Reason::LeavesOpen(_) | Reason::PlaysUnder(_) => {
                [blocked, lines(after, them, places)].concat()
            }
            Reason::Forces(run) => rest_of(run, 1, after),
            Reason::Allows(run) => rest_of(run, 0, after),
            Reason::Blocks(_) => blocked,
            Reason::Misses(run) => self.missed(run),
            Reason::Threatens(_) => lines(after, me, places),
            Reason::Wins(_)
            | Reason::EndsInDraw
            | Reason::DeepMistake
            | Reason::ForcedWin
            | Reason::ForcedLoss
            | Reason::Holds => Vec::new(),
        }
    }

    /// The move and its reason, for the board before the move.
    pub fn preview(&self) -> Vec<Sign> {
        let Some(place) = self.position.landing(self.column) else { return Vec::new() };
        let (me, best) = (self.position.turn(), self.values.value().prospect());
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

    /// The first move of a run that was not played, and the rest unless this disc is in its way.
    fn missed(&self, run: &Run) -> Vec<Sign> {
        let mut signs = rest_of(run, 0, self.position);
        if signs.iter().any(|sign| Some(sign.place()) == self.position.landing(self.column)) {
            signs.truncate(1);
        }
        if let Some(first) = signs.first_mut() {
            *first = Sign::Better(self.position.turn(), first.place());
        }
        signs
    }
}

#[doc(hidden)]
impl Grade {
    /// The reason, the mistake and a better move, for the board after the move. The better move is
    /// left out where the reason has a disc in every place that would have held.
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = self.why.signs();
        if let Some(place) = self.why.position.landing(self.column).filter(|_| self.is_mistake()) {
            signs.retain(|sign| sign.place() != place);
            signs.extend(self.better_move(&signs));
            signs.push(Sign::Mistake(place));
        }
        signs
    }

    /// One that the other signs leave room for, unless they show one already.
    fn better_move(&self, signs: &[Sign]) -> Option<Sign> {
        let (position, mut clear) = (self.why.position, self.holding);
        for sign in signs {
            match *sign {
                Sign::Better(..) => return None,
                Sign::Threat(..) => {}
                other => clear = clear.filter(|it| position.landing(it) != Some(other.place())),
            }
        }
        let column = natural(position, (clear & self.best).or(clear))?;
        Some(Sign::Better(self.mark, position.landing(column)?))
    }
}
