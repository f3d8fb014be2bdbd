use serde::{Deserialize, Serialize};

use super::Credit;
use crate::{
    app::{
        games::{Coached, PlanStep},
        series::Refusal,
    },
    common::{Mark, Opponent, Rng, Value, Voice, training::Aim},
};

/// The last move that a drill judged, by the number of moves before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The learner's last move, if there was one, needed no judging.
    #[default]
    Open,
    /// This move was right, and there is more to play.
    Right(usize),
    /// This move was wrong. The reply shows why.
    Wrong(usize),
    /// This move achieved the aim.
    Solved(usize),
}

/// Whether the aim has been met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Playing,
    Met,
    /// It takes another try.
    Missed,
}

/// A position to play from, with an aim. Whatever takes an oracle gives `None` for "not yet", and
/// has then changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill<G> {
    pub(super) game: G,
    pub(super) aim: Aim,
    /// How many moves had been played at the start.
    pub(super) start: usize,
    pub(super) state: Marking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marking {
    pub stage: Stage,
    /// Whether the last move was played for the learner.
    pub shown: bool,
    /// Whether any move since the start was.
    #[serde(default)]
    helped: bool,
    credit: Credit,
}

/// How far a drill had got, to go on with it later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Each by its place among all the moves that there can be.
    moves: Vec<usize>,
    state: Marking,
}

impl<G: Coached> Drill<G> {
    pub fn new(game: G, aim: Aim) -> Self {
        Self { start: game.moves().len(), game, aim, state: Marking::default() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.state.stage
    }

    pub fn credit(&self) -> Credit {
        self.state.credit
    }

    pub fn learner(&self) -> Mark {
        self.game.turn_after(self.first_turn())
    }

    /// How many moves come before the learner's first.
    pub(super) fn first_turn(&self) -> usize {
        self.start + usize::from(self.aim == Aim::FollowPlan)
    }

    pub fn voice(&self) -> Voice {
        Voice::to(self.learner(), self.aim.rival())
    }

    pub fn standing(&self) -> Standing {
        match (self.stage(), self.aim) {
            (Stage::Solved(_), _) => Standing::Met,
            (Stage::Wrong(_), _) => Standing::Missed,
            _ if !self.game.is_over() => Standing::Playing,
            (_, Aim::FacePlan) => Standing::Met,
            (_, Aim::WatchFall(_)) => Standing::Missed,
            _ if self.game.winner() == Some(!self.learner()) => Standing::Missed,
            _ => Standing::Met,
        }
    }

    /// Whether a move has been played for the learner since the start.
    pub fn is_helped(&self) -> bool {
        self.state.helped
    }

    /// Whether the learner has moved.
    pub fn is_started(&self) -> bool {
        self.game.moves().len() > self.first_turn()
    }

    /// Whether [`Self::retry`] would take back just one move, and keep the earlier ones.
    pub fn can_take_back(&self) -> bool {
        matches!(self.stage(), Stage::Wrong(ply) if ply > self.first_turn())
    }

    /// Whether the wrong move came in the course of a game, and was no answer to a puzzle.
    pub(super) fn is_slip(&self) -> bool {
        self.aim == Aim::FollowPlan || self.can_take_back() && self.aim.rival().is_some()
    }

    pub fn awaits_learner(&self) -> bool {
        self.game.turn() == self.learner() && self.standing() == Standing::Playing
    }

    pub fn awaits_reply(&self) -> bool {
        let is_due = || match self.stage() {
            // A slip in a game is explained on the board as it left it.
            Stage::Wrong(_) if self.is_slip() => false,
            Stage::Wrong(_) => self
                .game
                .last_move()
                .is_some_and(|(before, last)| before.is_punished_by_reply(last)),
            _ => self.standing() != Standing::Met,
        };
        !self.game.is_over() && self.game.turn() != self.learner() && is_due()
    }

    /// Plays the learner's move, right or wrong.
    pub fn play(
        &mut self,
        choice: G::Move,
        oracle: &G::Oracle,
    ) -> Option<Result<(), Refusal<G::Illegal>>> {
        if !self.awaits_learner() {
            return Some(Err(Refusal::NotYourTurn));
        }
        let mut after = self.game.clone();
        if let Err(cause) = after.play(choice) {
            return Some(Err(cause.into()));
        }
        let stage = self.judge(&after, oracle)?;
        (self.game, self.state.stage, self.state.shown) = (after, stage, false);
        self.state.credit = self.credit().or(match self.standing() {
            Standing::Playing => Credit::Open,
            Standing::Met => Credit::Earned,
            Standing::Missed => Credit::Missed,
        });
        Some(Ok(()))
    }

    fn judge(&self, after: &G, oracle: &G::Oracle) -> Option<Stage> {
        let (before, ply) = (&self.game, self.game.moves().len());
        let is_right = match self.aim {
            Aim::WatchFall(_) if after.has_dropped_a_mark() => return Some(Stage::Solved(ply)),
            Aim::Play(_) | Aim::WatchFall(_) | Aim::FacePlan => return Some(Stage::Open),
            Aim::Hold | Aim::HoldAndPlayOn | Aim::FollowPlan => {
                !after.prospect(oracle)? == before.prospect(oracle)?
            }
            Aim::HoldOut(until) => match after.value(oracle)? {
                Value::Win(plies) => ply + 1 + usize::from(plies) > until,
                Value::Draw | Value::Loss(_) => true,
            },
            Aim::Quickest | Aim::Finish => {
                after.value(oracle)?.one_ply_earlier() == before.value(oracle)?
            }
        };
        Some(match self.aim {
            _ if !is_right => Stage::Wrong(ply),
            Aim::HoldOut(until) if ply + 2 < until => Stage::Right(ply),
            Aim::Finish if !after.is_over() => Stage::Right(ply),
            Aim::HoldAndPlayOn if !self.is_started() && !after.is_over() => Stage::Right(ply),
            Aim::HoldAndPlayOn | Aim::FollowPlan => Stage::Open,
            _ => Stage::Solved(ply),
        })
    }

    /// How the plan stands, in a drill that has one and while it holds.
    pub(super) fn plan_step(&self, oracle: &G::Oracle) -> Option<Option<PlanStep<G>>> {
        match self.aim {
            Aim::FollowPlan | Aim::FacePlan => {
                self.game.plan_step(self.start, self.voice(), oracle)
            }
            _ => Some(None),
        }
    }

    /// The plan's move if it is its keeper's turn, or else what `otherwise` chooses.
    fn planned_or(
        &self,
        oracle: &G::Oracle,
        otherwise: impl FnOnce() -> Option<G::Move>,
    ) -> Option<G::Move> {
        self.plan_step(oracle)?.and_then(|step| step.next).or_else(otherwise)
    }

    /// Plays the other side's move, if one is due.
    pub fn reply(&mut self, rng: &mut Rng, oracle: &G::Oracle) -> Option<G::Move> {
        let choice = match self.stage() {
            _ if !self.awaits_reply() => None,
            // The very reply that the explanation speaks of.
            Stage::Wrong(_) => self.game.best_move(oracle),
            _ => {
                let rival = self.aim.rival().unwrap_or(Opponent::Queen);
                self.planned_or(oracle, || self.game.bot_move(rival, rng, oracle))
            }
        }?;
        self.game.play(choice).ok().map(|()| choice)
    }

    /// Goes back to just before a wrong move, or else to the start.
    pub fn retry(&mut self) {
        let plies = if let Stage::Wrong(ply) = self.stage() { ply } else { self.start };
        self.state.helped &= self.can_take_back();
        self.game = self.game.up_to(plies);
        (self.state.stage, self.state.shown) = (Stage::Open, false);
    }

    pub fn can_show_answer(&self) -> bool {
        let has_answer = !matches!(self.aim, Aim::WatchFall(_) | Aim::FacePlan);
        has_answer && (matches!(self.stage(), Stage::Wrong(_)) || self.awaits_learner())
    }

    /// Takes back any wrong move and plays a right one, which earns nothing.
    pub fn show_answer(&mut self, oracle: &G::Oracle) -> Option<()> {
        let mut next = self.clone();
        if matches!(next.stage(), Stage::Wrong(_)) {
            next.retry();
        }
        if next.awaits_learner() {
            next.state.credit = next.credit().or(Credit::Shown);
            let answer = next.planned_or(oracle, || next.game.best_move(oracle))?;
            next.state.shown = next.play(answer, oracle)?.is_ok();
            next.state.helped = true;
        }
        *self = next;
        Some(())
    }

    pub fn bookmark(&self) -> Bookmark {
        let place = |choice| G::MOVES.iter().position(|other| other == choice);
        let moves = self.game.moves().iter().skip(self.start).filter_map(place).collect();
        Bookmark { moves, state: self.state }
    }

    /// The drill as a bookmark left it, unless its moves are illegal here.
    pub fn resumed(&self, Bookmark { moves, state }: &Bookmark) -> Option<Self> {
        let play = |game: G, &place: &usize| game.then(*G::MOVES.get(place)?);
        let game = moves.iter().try_fold(self.game.clone(), play)?;
        Some(Self { game, state: *state, ..*self })
    }
}
