//! Reasons and values in words.

use std::fmt;

use super::{explanation::Explanation, reason::Reason};
use crate::{
    common::{
        Mark, Outcome, Prospect, Value,
        words::{all_of, count, in_order, one_of},
    },
    four::{
        rules::Position,
        solver::MoveValues,
        tactics::{Run, Trap, threats},
    },
};

/// Who is winning a position of this value, as a sentence.
pub fn outlook(position: Position, value: Value) -> String {
    let mover = position.turn();
    match (position.outcome(), value.prospect()) {
        (Some(Outcome::Won(winner)), _) => format!("{winner} has won."),
        (Some(Outcome::Draw), _) => "The game is a draw.".into(),
        (None, Prospect::Draw) => format!("{mover} to move. Best play ends in a draw."),
        (None, Prospect::Win) => format!("{mover} to move. {}.", forces(mover, value)),
        (None, Prospect::Loss) => format!("{mover} to move. {}.", forces(!mover, value)),
    }
}

/// A hint in words. Where every move loses it says so, rather than seem to advise losing.
pub fn advice(hint: &Explanation) -> String {
    match hint.value.prospect() {
        Prospect::Loss => {
            format!("Every move loses to best play, and none lasts longer than {}.", hint.column)
        }
        _ => format!("Try {}. {hint}", hint.column),
    }
}

fn forces(winner: Mark, value: Value) -> String {
    let moves = count(value.winning_moves().unwrap_or(0).into(), "move");
    format!("{winner} can force a win in {moves}")
}

/// What `winner` has when the trap is sprung.
fn describe(trap: Trap, winner: Mark) -> String {
    let loser = !winner;
    match trap {
        Trap::Fork(places) => {
            let columns = all_of(places.columns());
            format!("{winner} has a fork in columns {columns}, and {loser} can block only one")
        }
        Trap::Stack(place) => format!(
            "{winner} has a stack in column {}: if {loser} blocks there, {winner} wins on top",
            place.column()
        ),
        Trap::NoSafeColumn(_) => {
            format!("{loser} has no safe column left: {winner} wins on top of any disc")
        }
    }
}

/// A run as its winner would play it, to follow "can" or "could".
fn tell(Run { moves, trap }: &Run, winner: Mark) -> String {
    let start = match &moves[..] {
        [only] => format!("play column {only}"),
        _ => format!("force every reply in {}", in_order(moves)),
    };
    format!("{start}, and then {}", describe(*trap, winner))
}

/// The moves that would have kept the result.
pub(super) fn alternatives(values: &MoveValues) -> String {
    let result = values.value().prospect();
    format!("Column {} would have kept the {result}", one_of(values.holding()))
}

impl Explanation {
    /// Who can force what after the move.
    fn result(&self) -> String {
        let mover = self.position.turn();
        match self.value.prospect() {
            Prospect::Draw => "best play ends in a draw".into(),
            Prospect::Win => {
                let more = self.value.winning_moves().unwrap_or(1).saturating_sub(1);
                format!("{mover} can force a win in {}", count(more.into(), "more move"))
            }
            Prospect::Loss => forces(!mover, self.value),
        }
    }

    /// A move is not blamed for a loss that no other would have avoided.
    fn allows(&self) -> String {
        let them = !self.position.turn();
        if threats(self.position, them).columns().contains(self.column) {
            format!("It blocks a line, but {them} can")
        } else if self.values.value().prospect() == Prospect::Loss {
            format!("Every move loses. After this one {them} can")
        } else {
            format!("It lets {them}")
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (me, them, result) = (self.position.turn(), !self.position.turn(), self.result());
        let sentence = match &self.reason {
            Reason::Wins(line) => format!("It makes four {} and wins", line.direction()),
            Reason::EndsInDraw => "It is the last move, and the game is a draw".into(),
            Reason::MissesWin(win) => {
                format!("It misses a win: column {} would make four in a row", win.column())
            }
            Reason::Trapped(trap) => format!("Nothing helps. {}", describe(*trap, them)),
            Reason::LeavesOpen(open) => {
                format!("It leaves column {} open, so {them} can win there", open.column())
            }
            Reason::PlaysUnder(place) => {
                format!("It plays under {them}'s winning place in {place}, so {them} can win there")
            }
            Reason::Forces(Run { moves, trap }) => match &moves[..] {
                [_, rest @ ..] if !rest.is_empty() => format!(
                    "It wins by force. {them} has one safe reply each time in {}, and then {}",
                    in_order(rest),
                    describe(*trap, me)
                ),
                _ => format!("After it, {}", describe(*trap, me)),
            },
            Reason::Allows(run) => format!("{} {}", self.allows(), tell(run, them)),
            Reason::Blocks(line) => {
                let link = if self.value.prospect() == Prospect::Loss { "but" } else { "and" };
                format!("It stops {them} making four {}, {link} {result}", line.direction())
            }
            Reason::Misses(run) => format!("It misses a win. Instead {me} can {}", tell(run, me)),
            Reason::DeepMistake => format!(
                "There is no short reason, but after it {result}. {}",
                alternatives(&self.values)
            ),
            Reason::Threatens(win) => {
                format!("It threatens to win in column {}, and {result}", win.column())
            }
            Reason::ForcedWin => format!("After it, {result}"),
            Reason::ForcedLoss => format!("Every move loses. After this one {result}"),
            Reason::Holds => format!("It is safe: {result}"),
        };
        write!(f, "{sentence}.")
    }
}
