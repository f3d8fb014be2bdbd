//! A whole game, graded by results, which are quicker to prove than their distances.

use super::{
    Coached, PlanTold, Told,
    turning_point::{TurningPoint, sealed_after},
};
use crate::common::{Mark, Prospect, Voice, training::Aim, words::sentence};

/// How one move left the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<Move> {
    /// Counting from 1.
    pub ply: usize,
    pub mark: Mark,
    pub choice: Move,
    pub before: Prospect,
    pub after: Prospect,
}

impl<Move> Step<Move> {
    /// Whether the move worsened its player's result. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// Of the steps of a game, the last mistake that was not the winner's.
    pub(crate) fn deciding(
        mut steps: impl DoubleEndedIterator<Item = Self>,
        winner: Option<Mark>,
    ) -> Option<Self> {
        steps.rfind(|step| step.is_mistake() && Some(step.mark) != winner)
    }

    /// The side that can force a win after this move, if either can.
    pub fn leader(&self) -> Option<Mark> {
        self.after.leader(self.mark)
    }
}

/// Which side of a plan someone plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Keeper,
    Defender,
}

/// A game with a step for each move, told in one voice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<G: Coached> {
    pub game: G,
    pub voice: Voice,
    pub steps: Vec<Step<G::Move>>,
    /// Every lost game has one, even if no move of it was a mistake.
    pub turning_point: Option<TurningPoint>,
    /// In a lost game, the ply after which nothing could put the end off.
    sealed: Option<usize>,
}

impl<G: Coached> Review<G> {
    /// # Errors
    ///
    /// While the oracle is still at work: with how many of the moves are graded.
    pub fn new(game: G, voice: Voice, oracle: &G::Oracle) -> Result<Self, usize> {
        let steps = Self::steps(&game, 0, oracle)?;
        let mut review = Self { game, voice, steps, turning_point: None, sealed: None };
        if review.game.winner().is_some() {
            let (length, deciding) = (review.steps.len(), review.deciding_mistake());
            let values = |ply| review.game.up_to(ply).value(oracle);
            let turning_point = TurningPoint::of(length, deciding.map(|it| it.ply), &values);
            let (turning_point, sealed) =
                turning_point.zip(sealed_after(length, &values)).ok_or(length)?;
            (review.turning_point, review.sealed) = (turning_point, Some(sealed));
        }
        Ok(review)
    }

    /// The steps after so many plies. It fails as [`Self::new`] does.
    pub(crate) fn steps(
        game: &G,
        from: usize,
        oracle: &G::Oracle,
    ) -> Result<Vec<Step<G::Move>>, usize> {
        let prospects: Vec<_> =
            (from..=game.moves().len()).map(|plies| game.up_to(plies).prospect(oracle)).collect();
        let step = |(earlier, pair): (usize, &[Option<Prospect>])| {
            let (mark, choice) = (game.turn_after(earlier), *game.moves().get(earlier)?);
            Some(Step { ply: earlier + 1, mark, choice, before: pair[0]?, after: !pair[1]? })
        };
        let steps: Vec<_> = (from..).zip(prospects.windows(2)).filter_map(step).collect();
        if steps.len() + 1 >= prospects.len() { Ok(steps) } else { Err(steps.len()) }
    }

    /// The step of a move, counting from 1.
    pub fn step(&self, ply: usize) -> Option<Step<G::Move>> {
        self.steps.get(ply.checked_sub(1)?).copied()
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Step<G::Move>> {
        self.steps.iter().copied().filter(Step::is_mistake)
    }

    /// The mistake that settled the result: the loser's last. With no loser it is the last of all,
    /// and the listener's own if there is one.
    pub fn deciding_mistake(&self) -> Option<Step<G::Move>> {
        let own = || self.mistakes().rfind(|step| self.voice.is_you(step.mark));
        let winner = self.game.winner();
        own()
            .filter(|_| winner.is_none())
            .or_else(|| Step::deciding(self.steps.iter().copied(), winner))
    }

    /// The move to show first: the turning point, or else the deciding mistake.
    pub fn key_move(&self) -> Option<Step<G::Move>> {
        self.turning_point
            .and_then(|point| self.step(point.ply))
            .or_else(|| self.deciding_mistake())
    }

    /// All but the [`Self::key_move`].
    pub fn other_mistakes(&self) -> impl DoubleEndedIterator<Item = Step<G::Move>> {
        self.mistakes().filter(|&step| Some(step) != self.key_move())
    }

    fn is_turning_point(&self, ply: usize) -> bool {
        self.turning_point.is_some_and(|point| point.ply == ply)
    }

    /// The result and what led to it. For a lost game that is what ended it, from which move that
    /// could not be put off, and whether the loser had a win.
    pub fn headline(&self) -> String {
        let (voice, length) = (self.voice, self.steps.len());
        let (Some(winner), Some(ending), Some(sealed)) =
            (self.game.winner(), self.game.ending(), self.sealed)
        else {
            return voice.headline(self.game.outcome(), self.mistakes().count());
        };
        let won = format!("{} won {}", voice.name(winner), ending.how);
        let end = sentence(match sealed {
            _ if sealed + 1 == length => format!("{won} on move {sealed}"),
            0 => format!("{won}. From the start, nothing could put it off"),
            _ => format!("{won}. After move {sealed}, nothing could put it off"),
        });
        let chance = self.mistakes().rfind(|it| it.mark != winner && it.before == Prospect::Win);
        match chance {
            Some(Step { mark, ply, .. }) => {
                format!(
                    "{end} {}",
                    sentence(format!("{} had a win at move {ply}", voice.name(mark)))
                )
            }
            None => end,
        }
    }

    /// A move and what it cost, such as `You took the top edge, which turns a draw into a loss.`
    pub fn cost(&self, step @ Step { ply, choice, before, after, .. }: Step<G::Move>) -> String {
        let played = self.game.up_to(ply - 1).played(choice, self.voice);
        let is_hasty = self.turning_point.is_some_and(|it| it.ply == ply && it.was_hasty());
        sentence(if step.is_mistake() {
            format!("{played}, which turns a {before} into a {after}")
        } else if is_hasty {
            format!("{played}, which loses sooner than it had to")
        } else {
            played
        })
    }

    /// Whether a move is told in full, with its plan and a second try.
    pub fn is_lesson(&self, ply: usize) -> bool {
        self.is_turning_point(ply) || self.step(ply).is_some_and(|step| step.is_mistake())
    }

    /// The reason for a move, for the board after it.
    pub fn told(
        &self,
        Step { ply, choice, .. }: Step<G::Move>,
        oracle: &G::Oracle,
    ) -> Option<Told<G>> {
        let before = self.game.up_to(ply - 1);
        if self.is_lesson(ply) {
            return before.correct(choice, self.game.moves().get(ply..)?, self.voice, oracle);
        }
        let told = before.explain(choice, self.voice, oracle)?;
        Some(match self.won_from_the_start().filter(|_| ply == 1) {
            Some(text) => Told { text, ..told },
            None => told,
        })
    }

    /// What a second try at a move is for, and that in words.
    pub fn retry_aim(&self, step: Step<G::Move>) -> Option<(Aim, String)> {
        if step.is_mistake() {
            return Some((Aim::HoldAndPlayOn, format!("keep the {} to the end", step.before)));
        }
        let point = self.turning_point.filter(|point| point.ply == step.ply)?;
        // It outlasts both the game and the move that was played, if the best defence does.
        let (played_end, best_end) =
            (point.ply + point.lasts - 1, point.ply + point.could_last - 1);
        let until = played_end.max(self.steps.len()).min(best_end - 2);
        Some((Aim::HoldOut(until), format!("still be in the game after move {until}")))
    }

    /// Where to play out what a move gave away, with the aim and that in words. It is the start of
    /// the move's plan, or else of the win that it allowed or missed. The inner `None` is for a move
    /// with no such thing.
    pub fn rehearsal(
        &self,
        ply: usize,
        side: Side,
        oracle: &G::Oracle,
    ) -> Option<Option<(G, Aim, String)>> {
        let Some(step) = self.step(ply).filter(|_| self.is_lesson(ply)) else { return Some(None) };
        let Told { plan, story, .. } = self.told(step, oracle)?;
        let Some(PlanTold { start, .. }) = plan else {
            return Some(story.map(|story| (story.from, Aim::HoldAndPlayOn, "win".into())));
        };
        let result =
            if start.prospect(oracle)? == Prospect::Draw { "hold the draw" } else { "win" };
        Some(Some(match side {
            Side::Keeper => (start, Aim::FollowPlan, format!("follow the plan, and {result}")),
            Side::Defender => {
                (start, Aim::FacePlan, "try anything, and watch the plan answer".into())
            }
        }))
    }

    /// Why a game with no mistake in it was won all the same, if it was.
    pub fn won_from_the_start(&self) -> Option<String> {
        let (winner, opening) = (self.game.winner()?, self.step(1)?.choice);
        let why = || self.voice.won_by_force(winner, &G::place(opening, self.voice));
        self.mistakes().next().is_none().then(why)
    }
}
