//! Holds a bot of the 3 by 3 games against every line of play, as X and as O.
//!
//! ```
//! use noughts::{Position, Rng, Rules, audit::{Verdict, audit_bot}};
//!
//! let mut lowest = |position: Position, _: &mut Rng| position.moves().first();
//! let report = audit_bot(&mut lowest, Rules::Classic, 1, &mut Rng::new(0));
//! assert_eq!(report.verdict(), Verdict::Beatable);
//! assert!(report.losing_game.is_some_and(|game| game.position().is_over()));
//! ```

use std::convert::Infallible;

pub use crate::judging::Verdict;
use crate::{
    common::Rng,
    judging::{self, AuditPlan, Fault, Referee, ThrownWin},
    three::{Game, IllegalMove, Rules, Square, bots::Bot, coach},
};

/// Audits a bot, with X starting. It is the audit of `noughts audit`.
///
/// Each position is put to it `tries` times, and at least once. Some are put again at the end, to
/// notice a bot that uses chance. For a bot whose move depends on the position alone, one try makes
/// the verdict a proof. For any other it covers the answers seen.
pub fn audit_bot(bot: &mut dyn Bot, rules: Rules, tries: u32, rng: &mut Rng) -> Report {
    let (plan, mut breakdown) = (AuditPlan { tries, ..AuditPlan::default() }, None);
    let Ok(audit) = judging::audit(&mut Referee::new(rules, ()), &plan, |game| {
        let cause = match bot.choose(game.position(), rng) {
            None => Cause::NoAnswer(NoMove),
            Some(square) => match game.position().play(square) {
                Ok(_) => return Ok::<_, Infallible>(Ok(square)),
                Err(rule) => Cause::Illegal(square, rule),
            },
        };
        breakdown = Some(Breakdown { game: game.clone(), cause });
        Ok(Err(Fault::new("illegal", "It gave no legal move.")))
    });
    let slip = |ThrownWin { game, out_of_time }| Slip { game, out_of_time };
    Report {
        positions: audit.positions,
        losing_game: audit.losing_game.map(|lost| lost.game),
        slips: audit.thrown_wins.into_iter().map(slip).collect(),
        breakdown,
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

/// A [`Bot`] returned `None`.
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
