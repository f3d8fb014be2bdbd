//! What a drill tells the learner.

use super::{Drill, Stage, Standing, drill::lost_pair};
use crate::{
    common::{
        Outcome, Prospect, Value,
        words::{count, sentence},
    },
    three::{
        coach::{self, Explanation, Sign, Story},
        solver,
        training::Aim,
    },
};

/// What to say, and to draw, about the board as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    pub standing: Standing,
    /// How it has gone, or whose turn it is.
    pub headline: String,
    pub detail: String,
    pub signs: Vec<Sign>,
    /// A win to play out, on request.
    pub story: Option<Story>,
}

impl Drill {
    pub fn feedback(&self) -> Feedback {
        let voice = self.voice();
        let feedback = match (self.stage, self.game.position().outcome()) {
            (Stage::Wrong(why), _) => self.rebuke(why),
            (Stage::Solved(_), _) if matches!(self.aim, Aim::WatchFall(_)) => said(
                "Done! Your first mark fell.",
                "You hold three at most, so a fourth removes your oldest.",
            ),
            (Stage::Solved(why), _) if self.shown => {
                self.explained(&format!("The answer is {}.", voice.place(why.square)), why)
            }
            (Stage::Solved(why), _) => self.explained("Right!", why),
            (_, Some(outcome)) => self.ending(outcome),
            (_, None) => self.so_far(),
        };
        Feedback { standing: self.standing(), ..feedback }
    }

    fn explained(&self, headline: &str, why: Explanation) -> Feedback {
        let position = self.game.position();
        let mut signs = if position.is_over() { Vec::new() } else { why.signs() };
        signs.retain(|sign| !matches!(sign, Sign::Next(..)) || position == why.turn().after);
        Feedback { signs, story: why.story(), ..said(headline, &why.told(self.voice())) }
    }

    /// What can be said against a wrong move without giving the answer away.
    fn rebuke(&self, why: Explanation) -> Feedback {
        const HEADLINE: &str = "Not quite. Try again.";
        let voice = self.voice();
        if let Some(pair) = lost_pair(why) {
            let place = voice.place(pair.falling);
            return said(
                HEADLINE,
                &format!("Your mark at {place} fell as this one landed, so there is no line."),
            );
        }
        let reply = why.story().and_then(|story| story.beats.first().copied());
        if let Some(win) = reply.filter(|_| self.game.position().is_over()) {
            return said(HEADLINE, &format!("{} {}", why.played(voice), win.caption(voice)));
        }
        let fault = why.without_spoiler().filter(|why| why.value.prospect() != Prospect::Win);
        match (fault, solver::value(why.position), why.value.prospect()) {
            (Some(fault), ..) => self.explained(HEADLINE, fault),
            (None, Value::Win(1), _) => {
                said(HEADLINE, "That makes no line, and another move does.")
            }
            (None, _, Prospect::Win) => {
                said(HEADLINE, "That wins in the end, but another move wins sooner.")
            }
            (None, ..) => {
                said(HEADLINE, "There was a win, but after that move best play only draws.")
            }
        }
    }

    fn so_far(&self) -> Feedback {
        let (voice, position) = (self.voice(), self.game.position());
        let turn = sentence(format!("{} turn", voice.whose(position.turn())));
        let last = coach::explain_last(&self.game).filter(|_| self.is_started());
        let played = last.map(|why| why.played(voice)).unwrap_or_default();
        match (self.stage, self.aim) {
            (Stage::Right(why), Aim::Finish) => {
                let left = count((why.value.winning_moves().unwrap_or(1) - 1).into(), "move");
                // After the reply, they would give the next move away.
                let signs = if self.awaits_reply() { why.signs() } else { Vec::new() };
                let (headline, detail) =
                    (format!("Right so far. {turn}"), format!("{played} {left} to go."));
                Feedback { signs, ..said(&headline, &detail) }
            }
            (Stage::Right(why), _) if self.awaits_reply() => {
                Feedback { story: None, ..self.explained(&format!("That holds! {turn}"), why) }
            }
            (_, Aim::HoldAndPlayOn) if self.is_started() => {
                let state =
                    if self.is_holding() { "is still yours to keep" } else { "has slipped" };
                let praise =
                    if matches!(self.stage, Stage::Right(_)) { "That holds! " } else { "" };
                said(
                    &format!("{praise}{turn}"),
                    &format!("{played} The {} {state}.", self.prospect()),
                )
            }
            _ => said(&turn, &played),
        }
    }

    fn ending(&self, outcome: Outcome) -> Feedback {
        let voice = self.voice();
        let result = outcome.winner().map_or("a draw".into(), |winner| voice.does(winner, "win"));
        let judgement = match (self.aim, self.standing()) {
            (Aim::WatchFall(_), _) => {
                "That was too quick for a mark of yours to fall. Try again to see one."
            }
            (Aim::Play(_), _) => "This board is done.",
            (_, Standing::Met) => "You met the aim!",
            _ => "You missed the aim, so try again.",
        };
        let headline = format!("{} {judgement}", sentence(result));
        let mut own = coach::review(&self.game).into_iter().skip(self.start.ply().into());
        let slip = own.rfind(|grade| grade.mark == self.learner() && grade.is_mistake());
        match slip.filter(|_| outcome.winner() != Some(self.learner())) {
            Some(slip) => {
                let place = voice.place(slip.square);
                let detail =
                    format!("It went wrong when you took {place}. {}", slip.why.told(voice));
                Feedback { story: slip.story(), ..said(&headline, &detail) }
            }
            None => said(&headline, ""),
        }
    }
}

fn said(headline: &str, detail: &str) -> Feedback {
    Feedback { headline: headline.into(), detail: detail.into(), ..Feedback::default() }
}
