//! Reasons and values in words.

use std::fmt;

use super::{Explanation, Reason, review};
use crate::{
    common::{
        Mark, Outcome, Prospect, Value,
        words::{all_of, count, in_order, one_of},
    },
    three::{
        Game, Position, Square, solver,
        tactics::{FalseThreat, winning_squares},
    },
};

/// Who is winning, as a sentence.
pub fn outlook(position: Position) -> String {
    let (mover, value) = (position.turn(), solver::value(position));
    match (position.outcome(), value.prospect()) {
        (Some(Outcome::Won(winner)), _) => format!("{winner} has won."),
        (Some(Outcome::Draw), _) => "The game is a draw.".into(),
        (None, Prospect::Draw) => format!("{mover} to move. Best play ends in a draw."),
        (None, Prospect::Win) => format!("{mover} to move. {}.", forces(mover, value)),
        (None, Prospect::Loss) => format!("{mover} to move. {}.", forces(!mover, value)),
    }
}

/// A hint in words. Where every move loses it says so, rather than seem to advise losing.
pub fn advice(hint: Explanation) -> String {
    match hint.value.prospect() {
        Prospect::Loss => {
            format!("Every move loses to best play, and none lasts longer than {}.", hint.square)
        }
        _ => format!("Try {}. {hint}", hint.square),
    }
}

/// Why a game with no mistake in it was won all the same, if it was.
pub fn won_from_the_start(game: &Game) -> Option<String> {
    let (winner, opening) = (game.position().outcome()?.winner()?, game.moves().first()?);
    let is_flawless = || review(game).iter().all(|grade| !grade.is_mistake());
    is_flawless().then(|| format!("{winner} opened on square {opening}, which wins by force: no defence holds. When you start, open there yourself."))
}

fn forces(winner: Mark, value: Value) -> String {
    format!("{winner} can force a win in {}", moves(value))
}

fn moves(value: Value) -> String {
    count(value.winning_moves().unwrap_or(0).into(), "move")
}

impl Explanation {
    /// Who can force what after the move.
    fn result(self) -> String {
        let mover = self.position.turn();
        match self.value.prospect() {
            Prospect::Draw => "best play ends in a draw".into(),
            Prospect::Win => {
                let more = self.value.winning_moves().unwrap_or(1) - 1;
                format!("{mover} can force a win in {}", count(more.into(), "more move"))
            }
            Prospect::Loss => forces(!mover, self.value),
        }
    }

    /// The result, and the way to a win that the reason does not show.
    fn sequel(self) -> String {
        if self.value == Value::Draw {
            return self.result();
        }
        let (next, line) = (!self.position.turn(), in_order(self.continuation()));
        format!("{}, with {next} next: {line}", self.result())
    }

    /// Why a pair is no threat, and what the move costs if it is a mistake.
    fn no_threat(self, owner: Mark, FalseThreat { falling, partner, .. }: FalseThreat) -> String {
        let cost = match (solver::value(self.position), self.value) {
            (Value::Draw, Value::Draw) => "but the move is safe".into(),
            (_, Value::Draw) => format!("and now {} can only draw", self.position.turn()),
            _ => format!("and now {}", self.result()),
        };
        format!(
            "{owner}'s pair on {falling} and {partner} is no threat, \
             because {falling} is about to fall, {cost}"
        )
    }

    /// A block is forced, so it is not blamed for what follows.
    fn allows(self) -> String {
        let them = !self.position.turn();
        if winning_squares(self.position, them).contains(self.square) {
            format!("It blocks a line, but {them} can")
        } else {
            format!("It lets {them}")
        }
    }

    fn allows_fork(self, reply: Square) -> String {
        let play = |position: Position, square| position.play(square).unwrap_or(position);
        let (me, after) = (self.position.turn(), play(self.position, self.square));
        let threats = all_of(winning_squares(play(after, reply), !me));
        if winning_squares(after, me).contains(reply) {
            format!(
                "{} must block on square {reply}, and that makes a fork, threatening {threats}",
                !me
            )
        } else {
            format!("{} make a fork on square {reply}, threatening {threats}", self.allows())
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (me, them) = (self.position.turn(), !self.position.turn());
        let sentence = match self.reason {
            Reason::Wins(line) => format!("It completes {} and wins", line.name()),
            Reason::EndsInDraw => "It is the last move, and the game is a draw".into(),
            Reason::MissesWin(win) => {
                format!("It misses a win: square {win} would make three in a row")
            }
            Reason::LeavesOpen(open) => {
                format!("It leaves square {open} open, so {them} can win there")
            }
            Reason::BlocksOnlyOne(open) => {
                format!("It blocks a line, but {them} can still win on square {open}")
            }
            Reason::Unblocks(block) => {
                format!(
                    "{me}'s block on square {block} falls with this move, so {them} can win there"
                )
            }
            Reason::Forks(wins) => {
                format!(
                    "It makes a fork: {me} threatens {}, and {them} can block only one",
                    all_of(wins)
                )
            }
            Reason::OutlastsBlock(block) => {
                format!(
                    "{them}'s block on square {block} is about to fall, and then {me} can win there"
                )
            }
            Reason::AllowsFork(reply) => self.allows_fork(reply),
            Reason::BlockWillFall { reply, block } => format!(
                "{} play square {reply} and then win on {block}, when {me}'s block there falls",
                self.allows()
            ),
            Reason::Blocks(line) => {
                let link = if self.value.prospect() == Prospect::Loss { "but" } else { "and" };
                format!("It blocks {}, {link} {}", line.name(), self.sequel())
            }
            Reason::NeedlessBlock(pair) => self.no_threat(them, pair),
            Reason::FalseThreat(pair) => self.no_threat(me, pair),
            Reason::MissesFork(fork) => {
                format!("It only draws, but a fork on square {fork} would win")
            }
            Reason::MissesForcedWin(better) => {
                let moves = moves(solver::value(self.position));
                format!("It only draws, but square {better} would force a win in {moves}")
            }
            Reason::Threatens(win) => {
                format!("It threatens to win on square {win}, and {}", self.sequel())
            }
            Reason::StopsFork(forks) => {
                format!("It stops {them}'s fork on square {}, and {}", one_of(forks), self.result())
            }
            Reason::ForcedWin | Reason::ForcedLoss => format!("After it, {}", self.sequel()),
            Reason::Holds => format!("It is safe: {}", self.result()),
        };
        write!(f, "{sentence}.")
    }
}
