use serde::{Deserialize, Serialize};

use super::Credit;
use crate::{
    app::series::Refusal,
    common::{Mark, Prospect, Rng},
    three::{
        Game, Position, Square,
        bots::{Bot, Player},
        coach::{self, Explanation, Reason, Voice},
        solver,
        tactics::{FalseThreat, false_threats},
        training::Aim,
    },
};

/// The last move that a drill judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The learner's last move, if there was one, needed no judging.
    Open,
    /// This move was right, and there is more to play.
    Right(Explanation),
    /// This move was wrong. The reply shows why.
    Wrong(Explanation),
    /// This move achieved the aim.
    Solved(Explanation),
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

/// A position to play from, with an aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub(super) game: Game,
    pub(super) aim: Aim,
    /// The position at the start. Its mover is the learner.
    pub(super) start: Position,
    pub(super) stage: Stage,
    /// Whether the last move was played for the learner.
    pub(super) shown: bool,
    credit: Credit,
}

/// How far a drill had got, to go on with it later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    moves: Vec<u8>,
    shown: bool,
    credit: Credit,
}

impl Drill {
    pub fn new(game: Game, aim: Aim) -> Self {
        Self {
            start: game.position(),
            game,
            aim,
            stage: Stage::Open,
            shown: false,
            credit: Credit::Open,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn credit(&self) -> Credit {
        self.credit
    }

    pub fn learner(&self) -> Mark {
        self.start.turn()
    }

    pub fn voice(&self) -> Voice {
        Voice::to(self.learner(), self.aim.rival())
    }

    pub fn standing(&self) -> Standing {
        let is_over = self.game.position().is_over();
        match (self.stage, self.aim) {
            (Stage::Solved(_), _) => Standing::Met,
            (Stage::Wrong(_), _) => Standing::Missed,
            _ if !is_over => Standing::Playing,
            (_, Aim::Play(_)) => Standing::Met,
            (_, Aim::HoldAndPlayOn) if self.is_holding() => Standing::Met,
            _ => Standing::Missed,
        }
    }

    pub fn is_started(&self) -> bool {
        self.game.position() != self.start
    }

    pub fn awaits_learner(&self) -> bool {
        self.game.position().next() == Some(self.learner()) && self.standing() == Standing::Playing
    }

    pub fn awaits_reply(&self) -> bool {
        let is_due = match self.stage {
            Stage::Wrong(why) => !turns_on_a_fall(why),
            _ => self.standing() != Standing::Met,
        };
        is_due && self.game.position().next() == Some(!self.learner())
    }

    /// Plays the learner's move, right or wrong.
    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if !self.awaits_learner() {
            return Err(Refusal::NotYourTurn);
        }
        let why = coach::explain(self.game.position(), square)?;
        let is_first = !self.is_started();
        self.game.play(square)?;
        self.shown = false;
        self.stage = match self.aim {
            Aim::WatchFall(_) if why.position.vanishing().is_some() => Stage::Solved(why),
            Aim::Play(_) | Aim::WatchFall(_) => Stage::Open,
            Aim::HoldAndPlayOn if !is_first => Stage::Open,
            aim if !aim.answers(why.position).contains(square) => Stage::Wrong(why),
            Aim::Finish | Aim::HoldAndPlayOn if !self.game.position().is_over() => {
                Stage::Right(why)
            }
            _ => Stage::Solved(why),
        };
        self.credit = self.credit.or(match self.standing() {
            Standing::Playing => Credit::Open,
            Standing::Met => Credit::Earned,
            Standing::Missed => Credit::Missed,
        });
        Ok(())
    }

    /// Plays the other side's move, if one is due.
    pub fn reply(&mut self, rng: &mut Rng) -> Option<Square> {
        let position = self.awaits_reply().then(|| self.game.position())?;
        let square = match self.stage {
            // The very reply that the explanation speaks of.
            Stage::Wrong(why) => why.continuation().next(),
            _ => self
                .aim
                .rival()
                .and_then(|it| it.bot())
                .unwrap_or(Player::Queen)
                .choose(position, rng),
        }?;
        self.game.play(square).ok().map(|()| square)
    }

    /// Goes back to just before a wrong move, or else to the start.
    pub fn retry(&mut self) {
        let position = if let Stage::Wrong(why) = self.stage { why.position } else { self.start };
        self.game = self.game.up_to(position.ply().into());
        (self.stage, self.shown) = (Stage::Open, false);
    }

    pub fn can_show_answer(&self) -> bool {
        let has_answer = !matches!(self.aim, Aim::WatchFall(_));
        has_answer && (matches!(self.stage, Stage::Wrong(_)) || self.awaits_learner())
    }

    /// Takes back any wrong move and plays a right one, which earns nothing.
    pub fn show_answer(&mut self) {
        if matches!(self.stage, Stage::Wrong(_)) {
            self.retry();
        }
        if let Some(hint) = coach::hint(self.game.position()).filter(|_| self.awaits_learner()) {
            self.credit = self.credit.or(Credit::Shown);
            self.shown = self.play(hint.square).is_ok();
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        let moves = self.game.moves().iter().skip(self.start.ply().into());
        Bookmark {
            moves: moves.map(|square| square.number()).collect(),
            shown: self.shown,
            credit: self.credit,
        }
    }

    /// Plays a bookmark's moves, as far as they are legal.
    #[must_use]
    pub fn resumed(mut self, bookmark: &Bookmark) -> Self {
        for square in bookmark.moves.iter().map_while(|&number| Square::new(number)) {
            let played = if self.awaits_reply() {
                self.game.play(square).is_ok()
            } else {
                self.play(square).is_ok()
            };
            if !played {
                break;
            }
        }
        Self { shown: bookmark.shown, credit: bookmark.credit, ..self }
    }

    /// The result that the learner could force at the start.
    pub(super) fn prospect(&self) -> Prospect {
        solver::value(self.start).prospect()
    }

    /// Whether the learner can still force that result, or has got it.
    pub(super) fn is_holding(&self) -> bool {
        let position = self.game.position();
        let movers = solver::value(position).prospect();
        self.prospect() <= if position.turn() == self.learner() { movers } else { !movers }
    }
}

/// The mover's own pair that the move seemed to complete, if any.
pub(super) fn lost_pair(why: Explanation) -> Option<FalseThreat> {
    false_threats(why.position, why.position.turn()).find(|pair| pair.gap == why.square)
}

/// Whether a move's fault is in a mark that falls. A reply would take that off the board.
fn turns_on_a_fall(why: Explanation) -> bool {
    let fault = why.without_spoiler().map(|why| why.reason);
    lost_pair(why).is_some()
        || matches!(fault, Some(Reason::NeedlessBlock(_) | Reason::FalseThreat(_)))
}
