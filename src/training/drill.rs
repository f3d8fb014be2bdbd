use crate::{
    Game, IllegalMove, Mark, Outcome, Position, Rng, Square, Squares,
    bots::{Bot, Player},
    coach::{self, Explanation},
    series::Refusal,
    solver::{self, Prospect},
    words::count,
};

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One move that keeps the result.
    Hold,
    /// One move that wins as quickly as can be.
    Quickest,
    /// The quickest win, played out against the best defence.
    Finish,
    /// One move that keeps the result, and then the rest of the game against Queen.
    HoldAndPlayOn,
    /// A game against this bot, with no wrong answers.
    Play(Player),
}

impl Aim {
    /// Every move that achieves it.
    pub fn answers(self, position: Position) -> Squares {
        match self {
            Self::Hold | Self::HoldAndPlayOn => solver::holding_moves(position),
            Self::Quickest | Self::Finish => solver::best_moves(position),
            Self::Play(_) => position.moves(),
        }
    }
}

/// How far a drill has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// There is more to play, and no move has been judged just now.
    Open,
    /// This move was right, and there is more to play.
    Right(Explanation),
    /// This move was wrong. The reply shows why.
    Wrong(Explanation),
    /// This move achieved the aim.
    Solved(Explanation),
}

/// A position to play from, with an aim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    game: Game,
    aim: Aim,
    /// The position at the start. Its mover is the learner.
    start: Position,
    stage: Stage,
    retried: bool,
}

impl Drill {
    pub fn new(game: Game, aim: Aim) -> Self {
        Self { start: game.position(), game, aim, stage: Stage::Open, retried: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn learner(&self) -> Mark {
        self.start.turn()
    }

    pub fn is_solved_at_first_try(&self) -> bool {
        matches!(self.stage, Stage::Solved(_)) && !self.retried
    }

    pub fn is_started(&self) -> bool {
        self.game.position() != self.start
    }

    pub fn awaits_learner(&self) -> bool {
        self.game.position().next() == Some(self.learner())
            && matches!(self.stage, Stage::Open | Stage::Right(_))
    }

    pub fn awaits_reply(&self) -> bool {
        self.game.position().next() == Some(!self.learner())
            && !matches!(self.stage, Stage::Solved(_))
    }

    /// Plays the learner's move, right or wrong.
    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let position = self.game.position();
        if !self.awaits_learner() {
            return Err(if self.awaits_reply() {
                Refusal::NotYourTurn
            } else {
                IllegalMove::GameOver.into()
            });
        }
        let why = coach::explain(position, square)?;
        let aim = match self.aim {
            Aim::HoldAndPlayOn if self.is_started() => Aim::Play(Player::Queen),
            aim => aim,
        };
        self.game.play(square)?;
        self.stage = match aim {
            Aim::Play(_) => Stage::Open,
            _ if !aim.answers(position).contains(square) => Stage::Wrong(why),
            Aim::Finish | Aim::HoldAndPlayOn if !self.game.position().is_over() => {
                Stage::Right(why)
            }
            _ => Stage::Solved(why),
        };
        Ok(())
    }

    /// Plays the other side's move, if one is due.
    pub fn reply(&mut self, rng: &mut Rng) -> Option<Square> {
        let position = self.awaits_reply().then(|| self.game.position())?;
        let square = match (self.stage, self.aim) {
            // The very reply that the explanation speaks of.
            (Stage::Wrong(why), _) => why.continuation().next(),
            (_, Aim::Play(mut bot)) => bot.choose(position, rng),
            _ => Player::Queen.choose(position, rng),
        }?;
        self.game.play(square).ok().map(|()| square)
    }

    /// Goes back to just before a wrong move, or else to the start.
    pub fn retry(&mut self) {
        let position = if let Stage::Wrong(why) = self.stage { why.position } else { self.start };
        self.game = self.game.up_to(position.ply().into());
        self.stage = Stage::Open;
        self.retried = true;
    }

    /// The squares that the feedback speaks of.
    pub fn pointed(&self) -> Squares {
        match self.stage {
            Stage::Wrong(why) if !names_the_answer(why) => why.reason.squares(),
            Stage::Solved(why) => why.reason.squares(),
            _ => Squares::NONE,
        }
    }

    /// What to tell the learner now.
    pub fn feedback(&self) -> String {
        let position = self.game.position();
        match (self.stage, position.outcome()) {
            (Stage::Wrong(why), _) if why.value.prospect() == Prospect::Win => {
                "Not quite. That still wins, but there is a quicker way.".into()
            }
            (Stage::Wrong(why), _) if names_the_answer(why) => {
                format!("Not quite. There was a win, and now it is a {}.", why.value.prospect())
            }
            (Stage::Wrong(why), _) => format!("Not quite. {why}"),
            (Stage::Solved(why), _) => format!("Right! {why}"),
            (_, Some(Outcome::Won(winner))) if winner == self.learner() => "You win.".into(),
            (_, Some(Outcome::Won(winner))) => format!("{winner} wins."),
            (_, Some(Outcome::Draw)) => "A draw.".into(),
            (Stage::Right(why), None) if self.aim == Aim::Finish => {
                let left = why.value.winning_moves().unwrap_or(1) - 1;
                format!("Right so far. {} to go.", count(left.into(), "move"))
            }
            (Stage::Right(why), None) => format!("That holds! {why} Play on against Queen."),
            (Stage::Open, None) => format!("{} to move.", position.turn()),
        }
    }
}

fn names_the_answer(why: Explanation) -> bool {
    use coach::Reason::{MissesForcedWin, MissesFork, MissesWin};
    matches!(why.reason, MissesWin(_) | MissesFork(_) | MissesForcedWin(_))
}
