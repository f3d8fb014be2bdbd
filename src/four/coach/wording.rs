//! Reasons and values in words.

use std::fmt;

use super::{
    explanation::Explanation,
    reason::Reason,
    traps::{describe, tell, tell_rest},
};
use crate::{
    common::{
        Mark, Outcome, Prospect, Value, Voice,
        words::{all_of, capitalised, count, one_of, sentence},
    },
    four::{
        rules::{Column, Place, Places, Position},
        tactics::threats,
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
fn forces(winner: Mark, value: Value, voice: Voice) -> String {
    let moves = count(value.winning_moves().unwrap_or(0).into(), "move");
    format!("{} can force a win in {moves}", voice.name(winner))
}

#[doc(hidden)]
impl Explanation {
    /// The reason, as a sentence or two.
    pub fn told(&self, voice: Voice) -> String {
        let (mover, result) = (self.position.turn(), self.result(voice));
        let (me, them) = (voice.name(mover), voice.name(!mover));
        let kept = match self.value.prospect() {
            Prospect::Win => "keeps the win".to_owned(),
            _ => result.clone(),
        };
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
            Reason::Forces(run) => tell_rest(run, mover, voice),
            Reason::Allows(run) => format!("{} {}", self.allows(&them), tell(run, !mover, voice)),
            Reason::Blocks(line) => {
                let link = if self.value.prospect() == Prospect::Loss { "but" } else { "and" };
                format!("It stops {them} making four {}, {link} {kept}", line.direction())
            }
            Reason::Misses(run) => {
                format!("It misses a win. Instead {me} can {}", tell(run, mover, voice))
            }
            Reason::DeepMistake if self.value == Value::Draw => {
                format!("It lets the win slip: {result}")
            }
            Reason::DeepMistake => format!("After it, {result}"),
            Reason::Threatens(win) => {
                format!("It threatens to win in column {}, and {kept}", win.column())
            }
            Reason::Stacks(lower) => format!(
                "It makes a stack in column {}, with winning places in rows {} and {}, and {kept}",
                lower.column(),
                lower.row(),
                lower.row() + 1
            ),
            Reason::StopsFork(columns) => {
                format!(
                    "It stops {} fork in column {}, and {kept}",
                    voice.whose(!mover),
                    one_of(*columns)
                )
            }
            Reason::KeepsClear(places) => format!(
                "It keeps out of column {}, where {them} would win on top, and {kept}",
                all_of(places.columns())
            ),
            Reason::Builds(place) => format!("It makes a winning place in {place}, and {kept}"),
            Reason::ForcedWin => match self.open_lines() {
                0 => format!("It waits, and {result}"),
                lines => format!(
                    "It lies on {} that {me} can still make, and {result}",
                    count(lines, "line")
                ),
            },
            Reason::ForcedLoss => format!("Every move loses. After this one {result}"),
            Reason::Holds => format!("It is safe: {result}"),
            Reason::StartsPlan(route) => return format!("It starts a plan. {}", route.told(voice)),
            Reason::AllowsPlan(route) => return route.told(voice),
            Reason::MissesPlan(route) => {
                return format!("It misses a win. {}", route.told_instead(voice));
            }
        })
    }

    /// The reason, and for a move that is at fault what would have been better.
    pub fn told_against(&self, voice: Voice) -> String {
        let (told, remedies, best) =
            (self.told(voice), self.remedies(), self.choices.value.prospect());
        let is_only = |column: Option<&Column>| column.is_some_and(|&it| remedies == it.into());
        let better = match &self.reason {
            _ if !self.is_faulty() => return told,
            Reason::MissesWin(win) if is_only(Some(&win.column())) => return told,
            Reason::Misses(run) if is_only(run.moves.first()) => return told,
            Reason::MissesPlan(route) if route.line.len() == 1 && is_only(route.line.first()) => {
                return told;
            }
            Reason::LeavesOpen(open) if is_only(Some(&open.column())) => "by blocking there".into(),
            _ => format!("in column {}", one_of(remedies)),
        };
        let mover = capitalised(voice.name(self.position.turn()));
        match best {
            Prospect::Loss => format!("{told} {mover} could have held out longer {better}."),
            _ => format!("{told} {mover} could have kept the {best} {better}."),
        }
    }

    /// As a hint. Where every move loses it says so, rather than seem to advise losing.
    pub fn advice(&self, voice: Voice) -> String {
        let column = self.column;
        match self.value.prospect() {
            Prospect::Loss => {
                format!(
                    "Every move loses to best play, and none lasts longer than column {column}."
                )
            }
            _ => format!("Try column {column}. {}", self.told(voice)),
        }
    }

    /// How many lines through the move's place hold no disc of the opponent's.
    fn open_lines(&self) -> u64 {
        let theirs = self.position.board().places(!self.position.turn());
        let landing = self.position.landing(self.column);
        let open: Places = Place::all().filter(|&place| !theirs.contains(place)).collect();
        open.lines().filter(|line| landing.is_some_and(|it| line.places().contains(&it))).count()
            as u64
    }

    /// Who can force what after the move.
    pub(super) fn result(&self, voice: Voice) -> String {
        let mover = self.position.turn();
        match self.value.prospect() {
            Prospect::Draw => "best play ends in a draw".into(),
            Prospect::Win => {
                let moves = self.value.winning_moves().unwrap_or(1).saturating_sub(1);
                format!(
                    "{} can force a win in {}",
                    voice.name(mover),
                    count(moves.into(), "more move")
                )
            }
            Prospect::Loss => forces(!mover, self.value, voice),
        }
    }

    /// A move is not blamed for a loss that no other would have put off.
    fn allows(&self, them: &str) -> String {
        if threats(self.position, !self.position.turn()).columns().contains(self.column) {
            format!("It blocks a line, but {them} can")
        } else if !self.is_faulty() {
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
