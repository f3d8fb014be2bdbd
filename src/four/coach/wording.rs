//! Reasons and values in words.

use std::fmt;

use super::{explanation::Explanation, reason::Reason};
use crate::{
    common::{
        Mark, Outcome, Prospect, Value, Voice,
        words::{all_of, capitalised, count, in_order, one_of, sentence},
    },
    four::{
        rules::Position,
        solver::MoveValues,
        tactics::{Run, Trap, threats},
    },
};

/// Who is winning a position of this value, as a sentence or two.
pub fn outlook_told(position: Position, value: Value, voice: Voice) -> String {
    let mover = position.turn();
    let future = match (position.outcome(), value.prospect()) {
        (Some(Outcome::Won(winner)), _) => return sentence(voice.has(winner) + " won"),
        (Some(Outcome::Draw), _) => return "The game is a draw.".into(),
        (None, Prospect::Draw) => "best play ends in a draw".into(),
        (None, Prospect::Win) => forces(mover, value, voice),
        (None, Prospect::Loss) => forces(!mover, value, voice),
    };
    let turn =
        if voice.is_you(mover) { "Your move".into() } else { voice.name(mover) + " to move" };
    format!("{turn}. {}", sentence(future))
}

/// From a value that counts the winner's next move.
pub(super) fn forces(winner: Mark, value: Value, voice: Voice) -> String {
    let moves = count(value.winning_moves().unwrap_or(0).into(), "move");
    format!("{} can force a win in {moves}", voice.name(winner))
}

/// What is left of a win after the move that has this value.
pub(super) fn more_moves(value: Value) -> String {
    count(value.winning_moves().unwrap_or(1).saturating_sub(1).into(), "more move")
}

/// What `winner` has when the trap is sprung.
pub(super) fn describe(trap: Trap, winner: Mark, voice: Voice) -> String {
    let (loser, wins) = (!winner, voice.does(winner, "win"));
    match trap {
        Trap::Fork(places) => format!(
            "{} a fork in columns {}, and {} can block only one",
            voice.has(winner),
            all_of(places.columns()),
            voice.name(loser)
        ),
        Trap::Stack(place) => format!(
            "{} a stack in column {}: if {} there, {wins} on top",
            voice.has(winner),
            place.column(),
            voice.does(loser, "block")
        ),
        Trap::NoSafeColumn(_) => {
            format!("{} no safe column left: {wins} on top of any disc", voice.has(loser))
        }
    }
}

/// A run as its winner would play it, to follow "can" or "could".
fn tell(Run { moves, trap }: &Run, winner: Mark, voice: Voice) -> String {
    let start = match &moves[..] {
        [only] => format!("play column {only}"),
        _ => format!("force every reply by playing {}", in_order(moves)),
    };
    format!("{start}, and then {}", describe(*trap, winner, voice))
}

/// The moves that would have kept the result.
pub(super) fn alternatives(values: &MoveValues) -> String {
    let result = values.value().prospect();
    format!("Column {} would have kept the {result}", one_of(values.holding()))
}

#[doc(hidden)]
impl Explanation {
    /// The reason, as a sentence or two.
    pub fn told(&self, voice: Voice) -> String {
        let (mover, result) = (self.position.turn(), self.result(voice));
        let (me, them) = (voice.name(mover), voice.name(!mover));
        sentence(match &self.reason {
            Reason::Wins(line) => format!("It makes four {} and wins", line.direction()),
            Reason::EndsInDraw => "It is the last move, and the game is a draw".into(),
            Reason::MissesWin(win) => {
                format!("It misses a win: column {} would make four in a row", win.column())
            }
            Reason::Trapped(trap) => {
                format!("Nothing helps. {}", capitalised(describe(*trap, !mover, voice)))
            }
            Reason::LeavesOpen(open) => {
                format!("It leaves column {} open, so {them} can win there", open.column())
            }
            Reason::PlaysUnder(place) => format!(
                "It plays under {} winning place in {place}, so {them} can win there",
                voice.whose(!mover)
            ),
            Reason::Forces(Run { moves, trap }) => match &moves[..] {
                [_, rest @ ..] if !rest.is_empty() => format!(
                    "It wins by force. {} one safe reply each time as {} on to play {}, and then {}",
                    capitalised(voice.has(!mover)),
                    voice.does(mover, "move"),
                    in_order(rest),
                    describe(*trap, mover, voice)
                ),
                _ => format!("After it, {}", describe(*trap, mover, voice)),
            },
            Reason::Allows(run) => format!("{} {}", self.allows(&them), tell(run, !mover, voice)),
            Reason::Blocks(line) => {
                let link = if self.value.prospect() == Prospect::Loss { "but" } else { "and" };
                format!("It stops {them} making four {}, {link} {result}", line.direction())
            }
            Reason::Misses(run) => {
                format!("It misses a win. Instead {me} can {}", tell(run, mover, voice))
            }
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
        })
    }

    /// A best move as a hint. Where every move loses it says so, rather than seem to advise losing.
    pub fn advice(&self, voice: Voice) -> String {
        let column = format!("column {}", self.column);
        match self.value.prospect() {
            Prospect::Loss => {
                format!("Every move loses to best play, and none lasts longer than {column}.")
            }
            _ => format!("Try {column}. {}", self.told(voice)),
        }
    }

    /// Who can force what after the move.
    pub(super) fn result(&self, voice: Voice) -> String {
        let mover = self.position.turn();
        match self.value.prospect() {
            Prospect::Draw => "best play ends in a draw".into(),
            Prospect::Win => {
                format!("{} can force a win in {}", voice.name(mover), more_moves(self.value))
            }
            Prospect::Loss => forces(!mover, self.value, voice),
        }
    }

    /// A move is not blamed for a loss that no other would have avoided.
    fn allows(&self, them: &str) -> String {
        if threats(self.position, !self.position.turn()).columns().contains(self.column) {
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
        f.write_str(&self.told(Voice::default()))
    }
}
