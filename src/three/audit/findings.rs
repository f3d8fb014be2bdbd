use std::fmt;

use serde::Serialize;

use crate::three::{Game, IllegalMove, Rules, Square, coach};

/// What an audit concludes, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// No answer worsens the bot's result.
    Perfect,
    /// It lets wins slip, and nothing worse.
    Safe,
    /// No loss was found, in a game too large to search. Only Four in a Row gives it.
    Unrefuted,
    /// It walks into a loss that it could have avoided.
    Beatable,
    /// It failed to give a legal answer.
    Broken,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => "perfect",
            Self::Safe => "safe",
            Self::Unrefuted => "unrefuted",
            Self::Beatable => "beatable",
            Self::Broken => "broken",
        })
    }
}

/// All that an audit found. `E` is whatever can go wrong in getting an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<E = NoMove> {
    /// How many different positions were asked about.
    pub positions: usize,
    /// A shortest game that the bot loses by its own fault.
    pub losing_game: Option<Game>,
    /// One for each won position that the bot fails to keep won, shortest first.
    pub slips: Vec<Slip>,
    /// What cut the audit short, if anything did.
    pub breakdown: Option<Breakdown<E>>,
}

/// A win thrown away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Its last move is the bot's mistake.
    pub game: Game,
    /// Whether that move would have kept the win earlier on, and now leaves too few plies for it.
    pub out_of_time: bool,
}

impl Slip {
    /// The grade of the move that threw the win away.
    pub fn mistake(&self) -> Option<coach::Grade> {
        coach::review(&self.game).pop()
    }
}

/// A question that got no legal answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakdown<E = NoMove> {
    /// The game so far, with the bot to move.
    pub game: Game,
    /// What was wrong.
    pub cause: Cause<E>,
}

/// How an answer can fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause<E = NoMove> {
    /// The bot chose this square, which breaks this rule.
    Illegal(Square, IllegalMove),
    /// It chose none.
    NoAnswer(E),
}

/// A [`Bot`](crate::bots::Bot) returned `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot offered no move")]
#[non_exhaustive]
pub struct NoMove;

impl<E> Report<E> {
    /// The conclusion that the worst finding leads to.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self { breakdown: Some(_), .. } => Verdict::Broken,
            Self { losing_game: Some(_), .. } => Verdict::Beatable,
            _ if self.slips.is_empty() => Verdict::Perfect,
            _ => Verdict::Safe,
        }
    }
}

/// In a game that has been won, the loser's last mistake, after which it had no way back.
pub fn fatal_mistake(game: &Game) -> Option<coach::Grade> {
    let loser = !game.position().outcome()?.winner()?;
    coach::review(game).into_iter().rfind(|grade| grade.mark == loser && grade.is_mistake())
}

/// The games that even a perfect bot loses, if there are any.
pub const fn unavoidable_losses(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Classic => None,
        Rules::Vanishing => Some("As O it loses to an edge opening, as every player must."),
    }
}
