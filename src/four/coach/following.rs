//! A plan while it is being played.

use super::{route::Route, route_words::by_rule, sign::Sign};
use crate::{
    common::{Voice, words::sentence},
    four::{
        plan::{self, Plan},
        rules::{Column, Game, Turn},
    },
};

/// Where a plan stands in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The keeper's move, if it is the keeper's turn.
    pub next: Option<Column>,
    /// What the last move means for the plan.
    pub text: String,
    /// The plan, for the board as it is.
    pub signs: Vec<Sign>,
}

impl Route {
    /// How the plan stands in a game that has gone on from its start. `None` if the game is over, or
    /// if the keeper has strayed so far that the plan no longer holds.
    #[doc(hidden)]
    pub fn progress(&self, game: &Game, voice: Voice) -> Option<Progress> {
        let (plan, position) = (&self.proof.plan, game.position());
        let turns: Vec<Turn> = game.turns().skip(self.plan_start().ply().into()).collect();
        if position.next()? != self.keeper() {
            let now =
                Self { start: position, line: Vec::new(), proof: plan::prove(plan, position)? };
            let text = match turns[..] {
                [.., dropped, answered] => answer_told(plan, dropped, answered, voice),
                _ => now.gist(voice, &voice.name(self.keeper())),
            };
            return Some(Progress { next: None, text, signs: now.plan_signs(position) });
        }
        let Turn { before, column, .. } = *turns.last()?;
        let now = Self { start: before, line: Vec::new(), proof: plan::prove(plan, before)? };
        let (place, rule) = plan.reply(position, before.landing(column)?)?;
        let played = sentence(format!("{} played column {column}", voice.name(before.turn())));
        let cue = voice.is_you(self.keeper()).then(|| Self::cue(place.column(), rule));
        let mut signs = now.plan_signs(before);
        // A tie that has just been taken is the one to see. Anything else under a disc is spent.
        signs.retain(|sign| matches!(sign, Sign::Tie(..)) || sign.is_possible_on(position.board()));
        let text = [played].into_iter().chain(cue).collect::<Vec<_>>().join(" ");
        Some(Progress { next: Some(place.column()), text, signs })
    }
}

fn answer_told(plan: &Plan, dropped: Turn, answered: Turn, voice: Voice) -> String {
    let Turn { before, column, .. } = answered;
    let planned = dropped.before.landing(dropped.column).and_then(|it| plan.reply(before, it));
    let played = format!("{} played column {column}", voice.name(before.turn()));
    sentence(match planned.filter(|(place, _)| place.column() == column) {
        Some((_, rule)) => format!("{played}: {}", by_rule(rule)),
        None => format!("{played}. The plan had another move, but it still holds"),
    })
}
