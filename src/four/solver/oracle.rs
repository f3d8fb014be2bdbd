//! Questions for a solver that may be elsewhere, such as in the page's worker.

use std::{cell::RefCell, cmp::Reverse, fmt};

use serde::de::DeserializeOwned;
use serde_json::json;

use super::{MoveValues, Solver, WHOLE_GAME};
use crate::{
    common::{Mark, Prospect, Value},
    four::{
        plan::{self, Goal, Proof},
        rules::{Column, Columns, Position},
    },
};

/// Gives an answer, or `None` for "not yet". Asking is what sets it to work.
pub trait Oracle {
    fn ask(&self, question: Question) -> Option<Answer>;

    fn prospect(&self, position: Position) -> Option<Prospect> {
        if position.is_over() {
            return self.value(position).map(Value::prospect);
        }
        PROSPECTS.get(read::<usize>(self.ask(Question::of(Kind::Result, position)))?).copied()
    }

    fn value(&self, position: Position) -> Option<Value> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(Value::Draw, |_| Value::Loss(0)));
        }
        // Both are asked for at once, so that a solver elsewhere never waits for the second.
        let plies = read(self.ask(Question::of(Kind::Distance, position)));
        Some(match self.prospect(position)? {
            Prospect::Draw => Value::Draw,
            Prospect::Win => Value::Win(plies?),
            Prospect::Loss => Value::Loss(plies?),
        })
    }

    fn best_moves(&self, position: Position) -> Option<Columns> {
        self.best_moves_in_sight(position, WHOLE_GAME)
    }

    /// As [`Solver::best_moves_in_sight`].
    fn best_moves_in_sight(&self, position: Position, plies: u8) -> Option<Columns> {
        let best: Vec<Column> =
            read(self.ask(Question { plies, ..Question::of(Kind::BestMoves, position) }))?;
        Some(best.into_iter().collect())
    }

    /// As [`plan::find`].
    fn plan(&self, position: Position, goal: Goal) -> Option<Option<Proof>> {
        read(self.ask(Question::of(Kind::Plan(goal), position)))
    }

    fn move_values(&self, position: Position) -> Option<MoveValues> {
        // All are asked for at once, as gathering stops at the first that is missing.
        position.moves().centre_first().for_each(|column| _ = self.value(position.after(column)));
        MoveValues::gather(position, |after| self.value(after))
    }
}

/// A solver at hand never says "not yet".
impl Oracle for RefCell<Solver> {
    fn ask(&self, question: Question) -> Option<Answer> {
        question.answer(&mut self.borrow_mut(), u64::MAX)
    }
}

/// JSON: a place in `PROSPECTS`, a list of columns, a number of plies, or a plan if there is one.
pub type Answer = String;

fn read<T: DeserializeOwned>(answer: Option<Answer>) -> Option<T> {
    serde_json::from_str(&answer?).ok()
}

const PROSPECTS: [Prospect; 3] = [Prospect::Loss, Prospect::Draw, Prospect::Win];

/// In order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Kind {
    Result,
    BestMoves,
    Distance,
    Plan(Goal),
}

const KINDS: [Kind; 5] =
    [Kind::Result, Kind::BestMoves, Kind::Distance, Kind::Plan(Goal::Win), Kind::Plan(Goal::Draw)];

/// It prints as text that [`Self::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    kind: Kind,
    mover: u64,
    occupied: u64,
    /// How far ahead to look for the best moves.
    plies: u8,
}

impl Question {
    fn of(kind: Kind, Position { mover, occupied, .. }: Position) -> Self {
        Self { kind, mover, occupied, plies: WHOLE_GAME }
    }

    /// Reads what a question printed, which it takes on trust.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(' ').map(|number| number.parse::<u64>().ok());
        let kind = *KINDS.get(numbers.next()?? as usize)?;
        let (mover, occupied) = (numbers.next()??, numbers.next()??);
        Some(Self { kind, mover, occupied, plies: numbers.next()?? as u8 })
    }

    /// The least should be answered first. Later positions are quicker, and help with earlier ones.
    pub fn urgency(self) -> impl Ord + use<> {
        (self.kind, Reverse(self.occupied.count_ones()))
    }

    /// `None` if that takes more than about this many nodes. Asking again goes on from there.
    pub fn answer(self, solver: &mut Solver, nodes: u64) -> Option<Answer> {
        let mut position = Position::new(Mark::X);
        (position.mover, position.occupied) = (self.mover, self.occupied);
        let answer = match self.kind {
            Kind::Result => json!(solver.prospect_within(position, nodes)? as u8),
            Kind::BestMoves => json!(solver.best_moves_in_sight(position, self.plies, nodes)?),
            Kind::Distance => json!(solver.value_within(position, nodes)?.plies().unwrap_or(0)),
            Kind::Plan(goal) => json!(plan::find(position, goal)),
        };
        Some(answer.to_string())
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = KINDS.partition_point(|&kind| kind < self.kind);
        write!(f, "{kind} {} {} {}", self.mover, self.occupied, self.plies)
    }
}
