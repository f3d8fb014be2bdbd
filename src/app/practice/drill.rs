use serde::{Deserialize, Serialize};

use super::Credit;
use crate::{
    app::{games::Coached, series::Refusal},
    common::{Mark, Opponent, Rng, Voice, training::Aim},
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
    /// How many moves had been played at the start. The next is the learner's.
    pub(super) start: usize,
    pub(super) state: Marking,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marking {
    pub stage: Stage,
    /// Whether the last move was played for the learner.
    pub shown: bool,
    credit: Credit,
    /// Who could force a win at the start, once a move has been judged.
    leader: Option<Mark>,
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
        self.game.turn_after(self.start)
    }

    pub fn voice(&self) -> Voice {
        Voice::to(self.learner(), self.aim.rival())
    }

    pub fn standing(&self) -> Standing {
        match (self.stage(), self.aim) {
            (Stage::Solved(_), _) => Standing::Met,
            (Stage::Wrong(_), _) => Standing::Missed,
            _ if !self.game.is_over() => Standing::Playing,
            (_, Aim::Play(_)) => Standing::Met,
            (_, Aim::HoldAndPlayOn) if self.is_as_good(self.game.winner()) => Standing::Met,
            _ => Standing::Missed,
        }
    }

    pub fn is_started(&self) -> bool {
        self.game.moves().len() > self.start
    }

    pub fn awaits_learner(&self) -> bool {
        self.game.turn() == self.learner() && self.standing() == Standing::Playing
    }

    pub fn awaits_reply(&self) -> bool {
        let is_due = || match self.stage() {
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
        if self.aim == Aim::HoldAndPlayOn && !self.is_started() {
            self.state.leader = self.game.prospect(oracle)?.leader(self.learner());
        }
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
            Aim::Play(_) | Aim::WatchFall(_) => return Some(Stage::Open),
            Aim::HoldAndPlayOn if self.is_started() => return Some(Stage::Open),
            Aim::Hold | Aim::HoldAndPlayOn => {
                !after.prospect(oracle)? == before.prospect(oracle)?
            }
            Aim::Quickest | Aim::Finish => {
                after.value(oracle)?.one_ply_earlier() == before.value(oracle)?
            }
        };
        Some(match self.aim {
            _ if !is_right => Stage::Wrong(ply),
            Aim::Finish | Aim::HoldAndPlayOn if !after.is_over() => Stage::Right(ply),
            _ => Stage::Solved(ply),
        })
    }

    /// Plays the other side's move, if one is due.
    pub fn reply(&mut self, rng: &mut Rng, oracle: &G::Oracle) -> Option<G::Move> {
        let choice = match self.stage() {
            _ if !self.awaits_reply() => None,
            // The very reply that the explanation speaks of.
            Stage::Wrong(_) => self.game.best_move(oracle),
            _ => self.game.bot_move(self.aim.rival().unwrap_or(Opponent::Queen), rng, oracle),
        }?;
        self.game.play(choice).ok().map(|()| choice)
    }

    /// Goes back to just before a wrong move, or else to the start.
    pub fn retry(&mut self) {
        let plies = if let Stage::Wrong(ply) = self.stage() { ply } else { self.start };
        self.game = self.game.up_to(plies);
        (self.state.stage, self.state.shown) = (Stage::Open, false);
    }

    pub fn can_show_answer(&self) -> bool {
        let has_answer = !matches!(self.aim, Aim::WatchFall(_));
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
            next.state.shown = next.play(next.game.best_move(oracle)?, oracle)?.is_ok();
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

    /// Whether a position in which this side leads is as good for the learner as the start was.
    pub(super) fn is_as_good(&self, leader: Option<Mark>) -> bool {
        let worth =
            |leader: Option<Mark>| leader.map_or(1, |it| 2 * u8::from(it == self.learner()));
        worth(leader) >= worth(self.state.leader)
    }
}
