use crate::{
    app::series::Refusal,
    common::{Mark, Outcome, Prospect, Rng, Value, words::count},
    three::{
        Game, Position, Square, Squares,
        bots::{Bot, Player},
        coach::{self, Explanation},
        solver,
        training::Aim,
    },
};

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
    helped: bool,
}

impl Drill {
    pub fn new(game: Game, aim: Aim) -> Self {
        Self {
            start: game.position(),
            game,
            aim,
            stage: Stage::Open,
            retried: false,
            helped: false,
        }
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

    /// Whether the learner achieved the aim without being shown how.
    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_)) && !self.helped
    }

    pub fn is_solved_at_first_try(&self) -> bool {
        self.is_solved() && !self.retried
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
            return Err(Refusal::NotYourTurn);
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

    /// Takes back any wrong move and plays a right one, which earns nothing.
    pub fn show_answer(&mut self) {
        if matches!(self.stage, Stage::Wrong(_)) {
            self.retry();
        }
        if let Some(hint) = coach::hint(self.game.position()) {
            self.helped |= self.play(hint.square).is_ok();
        }
    }

    pub fn can_show_answer(&self) -> bool {
        matches!(self.stage, Stage::Wrong(_)) || self.awaits_learner()
    }

    /// Whether it has come to an end that needs no other try.
    pub fn is_done(&self) -> bool {
        match self.stage {
            Stage::Solved(_) => true,
            Stage::Wrong(_) => false,
            Stage::Open | Stage::Right(_) => self.game.position().is_over(),
        }
    }

    /// The squares that the feedback speaks of.
    pub fn pointed(&self) -> Squares {
        let why = match self.stage {
            Stage::Wrong(why) => fault(why),
            Stage::Solved(why) => Some(why),
            _ => None,
        };
        why.map_or(Squares::NONE, |why| why.reason.squares())
    }

    /// What to tell the learner now.
    pub fn feedback(&self) -> String {
        let position = self.game.position();
        match (self.stage, position.outcome()) {
            (Stage::Wrong(why), _) => format!("Not quite. {}", rebuke(why)),
            (Stage::Solved(why), _) if self.helped => {
                format!("The answer is {}. {why}", why.square)
            }
            (Stage::Solved(why), _) => format!("Right! {why}"),
            (_, Some(Outcome::Won(winner))) if winner == self.learner() => "You win.".into(),
            (_, Some(Outcome::Won(winner))) => format!("{winner} wins.{}", self.turning_point()),
            (_, Some(Outcome::Draw)) => "A draw.".into(),
            (Stage::Right(why), None) if self.aim == Aim::Finish => {
                let left = why.value.winning_moves().unwrap_or(1) - 1;
                format!("Right so far. {} to go.", count(left.into(), "move"))
            }
            (Stage::Right(why), None) => format!("That holds! {why} Play on against Queen."),
            (Stage::Open, None) => format!("{} to move.", position.turn()),
        }
    }

    /// Where the learner lost the game, as sentences to follow the result.
    fn turning_point(&self) -> String {
        let mut own = coach::review(&self.game).into_iter().skip(self.start.ply().into());
        let last = own.rfind(|grade| grade.mark == self.learner() && grade.is_mistake());
        last.map_or_else(String::new, |grade| {
            format!(" It went wrong when you played {}. {}", grade.square, grade.why)
        })
    }
}

/// What can be said against a wrong move without giving the answer away.
fn fault(why: Explanation) -> Option<Explanation> {
    why.without_spoiler().filter(|why| why.value.prospect() != Prospect::Win)
}

fn rebuke(why: Explanation) -> String {
    match (fault(why), solver::value(why.position), why.value.prospect()) {
        (Some(fault), ..) => fault.to_string(),
        (None, Value::Win(1), _) => "That makes no line, and another move does.".into(),
        (None, _, Prospect::Win) => "That wins in the end, but another move wins sooner.".into(),
        (None, ..) => "There was a win, but after that move best play only draws.".into(),
    }
}
