//! What an audit is asked to do, and what it finds.

use serde::Serialize;

use super::{fault::Fault, verdict::Verdict};
use crate::common::{Level, Mark, Prospect, Ruled};

#[derive(Clone, Copy, Debug)]
pub struct AuditPlan {
    /// How many times to ask about each position.
    pub tries: u32,
    /// The only side that the bot plays, if it does not play both.
    pub side: Option<Mark>,
    /// Where not every line can be followed, the most games to look for a loss in. As many are
    /// played against the ladder.
    pub games: u32,
    /// It settles the opponent's moves in those games.
    pub seed: u64,
}

impl Default for AuditPlan {
    fn default() -> Self {
        Self { tries: 1, side: None, games: 20, seed: 1 }
    }
}

impl AuditPlan {
    pub fn sides(&self) -> Vec<Mark> {
        self.side.map_or(Mark::ALL.into(), |side| vec![side])
    }
}

/// What a search of one game's lines turns up.
pub struct Findings<Game> {
    pub positions: usize,
    /// How many games were played, if not every line was followed.
    pub games: Option<u32>,
    pub losing_game: Option<Game>,
    /// Shortest first.
    pub thrown_wins: Vec<ThrownWin<Game>>,
}

impl<Game> Findings<Game> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self { losing_game: Some(_), .. } => Verdict::Beatable,
            Self { games: Some(_), .. } => Verdict::Unrefuted,
            _ if self.thrown_wins.is_empty() => Verdict::Perfect,
            _ => Verdict::Safe,
        }
    }
}

/// A game whose last move turns a win into something less.
#[derive(Clone)]
pub struct ThrownWin<Game> {
    pub game: Game,
    /// Whether that move would have kept the win earlier on, and now leaves too few plies for it.
    pub out_of_time: bool,
}

/// All that an audit found.
#[derive(Clone)]
#[non_exhaustive]
pub struct Audit<Game: Ruled> {
    pub verdict: Verdict,
    /// How many different positions the bot answered.
    pub positions: usize,
    /// How many games it played, if not every line was followed.
    pub games: Option<u32>,
    /// A game that it loses by its own fault. If every line was followed, it is a shortest one.
    pub losing_game: Option<Example<Game>>,
    pub thrown_wins: Vec<ThrownWin<Game>>,
    /// The shortest few of those, explained.
    pub slips: Vec<Example<Game>>,
    pub inconsistency: Option<Inconsistency<Game>>,
    pub breakdown: Option<Breakdown<Game>>,
    pub placement: Option<Placement>,
    /// The move of the losing game that there is most to learn from.
    pub turning_point: Option<Lesson>,
}

/// The level of the ladder that a bot plays like. Below them all is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    pub level: u8,
    /// The least and the most that it may be, at 95% confidence.
    pub range: [u8; 2],
    pub games: u32,
}

impl Placement {
    pub const ABOVE_ALL: u8 = Level::ALL.len() as u8 + 1;
}

/// A move, counting from 1, with what the coach says of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Lesson {
    pub ply: usize,
    pub why: String,
}

/// A game with a mistake of the bot's in it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Example<Game: Ruled> {
    pub game: Game,
    /// Which move was the mistake, counting from 1.
    pub ply: usize,
    pub before: Prospect,
    pub after: Prospect,
    pub why: String,
    /// The moves that would have kept the result.
    pub holding: Vec<Game::Move>,
}

impl<Game: Ruled> Example<Game> {
    /// The game as it was put to the bot.
    pub fn asked(&self) -> Game {
        self.game.up_to(self.ply - 1)
    }

    pub fn played(&self) -> Game::Move {
        self.game.moves()[self.ply - 1]
    }
}

/// The first question that got two different answers.
#[derive(Clone)]
pub struct Inconsistency<Game: Ruled> {
    pub game: Game,
    pub answers: [Game::Move; 2],
}

/// A question that got no legal answer.
#[derive(Clone)]
pub struct Breakdown<Game> {
    pub game: Game,
    pub fault: Fault,
}

impl<Game: Ruled> Audit<Game> {
    /// A broken bot may have been out of step with the questions, so nothing else found is kept.
    pub fn break_down(&mut self, breakdown: Breakdown<Game>) {
        *self = Self { positions: self.positions, ..Self::broken(breakdown) };
    }

    /// The audit of a bot that failed at once.
    pub fn broken(breakdown: Breakdown<Game>) -> Self {
        Self {
            verdict: Verdict::Broken,
            positions: 0,
            games: None,
            losing_game: None,
            thrown_wins: Vec::new(),
            slips: Vec::new(),
            inconsistency: None,
            breakdown: Some(breakdown),
            placement: None,
            turning_point: None,
        }
    }
}
