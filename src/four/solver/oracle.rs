//! Questions for a solver that may be elsewhere, such as in the page's worker.

use std::{cell::RefCell, cmp::Reverse, fmt};

use super::{MoveValues, Solver};
use crate::{
    common::{Mark, Prospect, Value},
    four::rules::{Columns, Position},
};

/// Gives an answer, or `None` for "not yet". Asking is what sets it to work.
pub trait Oracle {
    fn ask(&self, question: Question) -> Option<Answer>;

    fn prospect(&self, position: Position) -> Option<Prospect> {
        if position.is_over() {
            return self.value(position).map(Value::prospect);
        }
        PROSPECTS.get(usize::from(self.ask(Question::of(Kind::Result, position))?)).copied()
    }

    fn value(&self, position: Position) -> Option<Value> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner().map_or(Value::Draw, |_| Value::Loss(0)));
        }
        Some(match self.prospect(position)? {
            Prospect::Draw => Value::Draw,
            Prospect::Win => Value::Win(self.ask(Question::of(Kind::Distance, position))?),
            Prospect::Loss => Value::Loss(self.ask(Question::of(Kind::Distance, position))?),
        })
    }

    fn best_moves(&self, position: Position) -> Option<Columns> {
        let bits = self.ask(Question::of(Kind::BestMoves, position))?;
        Some(position.moves().filter(|column| bits >> column.index() & 1 == 1))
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

/// A place in `PROSPECTS`, a bit for each column, or a number of plies.
pub type Answer = u8;

const PROSPECTS: [Prospect; 3] = [Prospect::Loss, Prospect::Draw, Prospect::Win];

/// In order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Kind {
    Result,
    BestMoves,
    Distance,
}

/// It prints as text that [`Self::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    kind: Kind,
    mover: u64,
    occupied: u64,
}

impl Question {
    fn of(kind: Kind, Position { mover, occupied, .. }: Position) -> Self {
        Self { kind, mover, occupied }
    }

    /// Reads what a question printed, which it takes on trust.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(' ').map(|number| number.parse::<u64>().ok());
        let kinds = [Kind::Result, Kind::BestMoves, Kind::Distance];
        let kind = *kinds.get(numbers.next()?? as usize)?;
        Some(Self { kind, mover: numbers.next()??, occupied: numbers.next()?? })
    }

    /// The least should be answered first. Later positions are quicker, and help with earlier ones.
    pub fn urgency(self) -> impl Ord + use<> {
        (self.kind, Reverse(self.occupied.count_ones()))
    }

    /// `None` if that takes more than about this many nodes. Asking again goes on from there.
    pub fn answer(self, solver: &mut Solver, nodes: u64) -> Option<Answer> {
        let mut position = Position::new(Mark::X);
        (position.mover, position.occupied) = (self.mover, self.occupied);
        Some(match self.kind {
            Kind::Result => solver.prospect_within(position, nodes)? as u8,
            Kind::BestMoves => {
                let best = solver.best_moves_within(position, nodes)?;
                best.into_iter().map(|column| 1 << column.index()).sum()
            }
            Kind::Distance => solver.value_within(position, nodes)?.plies().unwrap_or(0),
        })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.kind as u8, self.mover, self.occupied)
    }
}
