//! What a drill tells the learner.

use super::{Drill, Stage, Standing};
use crate::{
    app::games::{Coached, Review, Signpost, Told},
    common::{
        Outcome,
        training::Aim,
        words::{count, sentence},
    },
};

/// What to say, and to draw, about the board as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback<G: Coached> {
    pub standing: Standing,
    /// How it has gone, or whose turn it is.
    pub headline: String,
    pub told: Told<G>,
}

/// A headline and what goes under it, or "not yet".
type Card<G> = Option<(String, Told<G>)>;

impl<G: Coached> Drill<G> {
    /// `None` while the oracle is at work.
    pub fn feedback(&self, oracle: &G::Oracle) -> Option<Feedback<G>> {
        let (headline, told) = match (self.stage(), self.game.outcome()) {
            (Stage::Wrong(ply), _) if self.is_slip() => self.slip(ply, oracle)?,
            (Stage::Wrong(ply), _) => ("Not quite. Try again.".into(), self.rebuke(ply, oracle)?),
            (Stage::Solved(_), _) if matches!(self.aim, Aim::WatchFall(_)) => (
                "Done! Your first mark fell.".into(),
                Told::words("You hold three at most, so a fourth removes your oldest."),
            ),
            (Stage::Solved(ply), _) => {
                let answer = G::place(*self.game.moves().get(ply)?, self.voice());
                let shown = self.state.shown.then(|| format!("The answer is {answer}."));
                match self.aim {
                    Aim::HoldOut(until) => (
                        shown.unwrap_or("You met the aim!".into()),
                        Told::words(format!("Queen can no longer win by move {until}.")),
                    ),
                    _ => (shown.unwrap_or("Right!".into()), self.explained(ply, oracle)?),
                }
            }
            (_, Some(outcome)) => self.ending(outcome, oracle)?,
            (_, None) => self.so_far(oracle)?,
        };
        Some(Feedback { standing: self.standing(), headline, told })
    }

    fn explained(&self, ply: usize, oracle: &G::Oracle) -> Option<Told<G>> {
        let (before, choice) = self.game.up_to(ply + 1).last_move()?;
        Some(self.as_it_stands(before.explain(choice, self.voice(), oracle)?, ply))
    }

    /// Drops the signs of a move that the board has since left behind.
    fn as_it_stands(&self, mut told: Told<G>, ply: usize) -> Told<G> {
        let is_last = self.game.moves().len() == ply + 1;
        told.signs.retain(|sign| !self.game.is_over() && (is_last || !sign.is_coming()));
        told
    }

    fn rebuke(&self, ply: usize, oracle: &G::Oracle) -> Option<Told<G>> {
        let (after, voice) = (self.game.up_to(ply + 1), self.voice());
        let (before, choice) = after.last_move()?;
        if self.game.winner() == Some(!self.learner()) {
            let (played, win) =
                (before.played(choice, voice), after.scenes(&[], voice, oracle)?.pop()?);
            return Some(Told::words(format!("{} {}", sentence(played), win.caption)));
        }
        Some(self.as_it_stands(before.rebuke(choice, voice, oracle)?, ply))
    }

    /// A wrong move later in a game. It is no puzzle, so it is explained in full.
    fn slip(&self, ply: usize, oracle: &G::Oracle) -> Card<G> {
        let (before, choice) = self.game.up_to(ply + 1).last_move()?;
        let told = before.correct(choice, &[], self.voice(), oracle)?;
        let headline = sentence(format!("it slipped when {}", before.played(choice, self.voice())));
        Some((headline, told))
    }

    fn so_far(&self, oracle: &G::Oracle) -> Card<G> {
        let voice = self.voice();
        let turn = sentence(format!("{} turn", voice.whose(self.game.turn())));
        let last = self.game.last_move().filter(|_| self.is_started());
        let played = last.map(|(before, choice)| sentence(before.played(choice, voice)));
        let played = played.unwrap_or_default();
        if let Some(step) = self.plan_step(oracle)? {
            return Some((turn, step.told));
        }
        Some(match (self.stage(), self.aim) {
            (Stage::Right(ply), Aim::Finish) => {
                let moves = self.game.up_to(ply).value(oracle)?.winning_moves().unwrap_or(1);
                let text = format!("{played} {} to go.", count((moves - 1).into(), "move"));
                // After the reply, they would give the next move away.
                let signs =
                    if self.awaits_reply() { self.explained(ply, oracle)?.signs } else { vec![] };
                (format!("Right so far. {turn}"), Told::drawn(text, signs))
            }
            (Stage::Right(_), Aim::HoldOut(_)) => {
                (format!("That holds out! {turn}"), Told::words(played))
            }
            (Stage::Right(ply), _) if self.awaits_reply() => (
                format!("That holds! {turn}"),
                Told { story: None, ..self.explained(ply, oracle)? },
            ),
            (stage, Aim::HoldAndPlayOn | Aim::FollowPlan) if self.is_started() => {
                let aim = self.game.up_to(self.first_turn()).prospect(oracle)?;
                let state = match self.aim {
                    Aim::FollowPlan => "is still yours, but no longer by the plan",
                    _ => "is still yours to keep",
                };
                let praise = if matches!(stage, Stage::Right(_)) { "That holds! " } else { "" };
                (format!("{praise}{turn}"), Told::words(format!("{played} The {aim} {state}.")))
            }
            _ => (turn, Told::words(played)),
        })
    }

    fn ending(&self, outcome: Outcome, oracle: &G::Oracle) -> Card<G> {
        let (voice, learner) = (self.voice(), self.learner());
        let result = outcome.winner().map_or("a draw".into(), |winner| voice.does(winner, "win"));
        let judgement = match (self.aim, self.standing()) {
            (Aim::WatchFall(_), _) => {
                "That was too quick for a mark of yours to fall. Try again to see one."
            }
            (Aim::FacePlan, _) => "The plan had an answer to every move.",
            (Aim::Play(_), Standing::Met) => "This board is done.",
            (Aim::Play(_), _) => "Try again: a win or a draw finishes this board.",
            (_, Standing::Met) => "You met the aim!",
            _ => "You missed the aim, so try again.",
        };
        let headline = format!("{} {judgement}", sentence(result));
        let slip = match outcome.winner() == Some(learner) {
            true => None,
            false => (Review::steps(&self.game, self.start, oracle).ok()?.into_iter())
                .rfind(|step| step.mark == learner && step.is_mistake()),
        };
        let Some(slip) = slip else { return Some((headline, Told::words(""))) };
        let (before, after) = (self.game.up_to(slip.ply - 1), self.game.up_to(slip.ply));
        let why = before.explain(slip.choice, voice, oracle)?.text;
        let text = format!("It went wrong when {}. {why}", before.played(slip.choice, voice));
        Some((headline, Told::words(text).with_story([after, before], oracle)))
    }
}
