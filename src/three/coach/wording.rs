//! Reasons and values in words.

use std::fmt;

use super::{Explanation, Reason, Voice};
use crate::{
    common::{
        Mark, Outcome, Prospect, Value,
        words::{count, one_of, sentence},
    },
    three::{
        Position, Square, solver,
        tactics::{FalseThreat, line_through, threatened_lines, winning_squares},
    },
};

const DRAWN: &str = "best play ends in a draw";

/// Who is winning, as a sentence or two.
pub fn outlook_told(position: Position, voice: Voice) -> String {
    let (mover, value) = (position.turn(), solver::value(position));
    let moves = count(value.winning_moves().unwrap_or(0).into(), "move");
    let forces = |winner| format!("{} can force a win in {moves}", voice.name(winner));
    let prospect = match (position.outcome(), value.prospect()) {
        (Some(Outcome::Won(winner)), _) if voice.is_you(winner) => return "You have won.".into(),
        (Some(Outcome::Won(winner)), _) => return format!("{} has won.", voice.name(winner)),
        (Some(Outcome::Draw), _) => return "The game is a draw.".into(),
        (None, Prospect::Draw) => DRAWN.into(),
        (None, Prospect::Win) => forces(mover),
        (None, Prospect::Loss) => forces(!mover),
    };
    format!("{} {}", sentence(format!("{} to move", voice.name(mover))), sentence(prospect))
}

#[doc(hidden)]
impl Explanation {
    /// As a hint. Where every move loses it says so, rather than seem to advise losing.
    pub fn advice(self, voice: Voice) -> String {
        let place = voice.place(self.square);
        match self.value.prospect() {
            Prospect::Loss => {
                format!("Every move loses to best play. To hold out longest, take {place}.")
            }
            _ => format!("Try {place}. {}", self.told(voice)),
        }
    }

    /// The reason, as one sentence.
    pub fn told(self, voice: Voice) -> String {
        let before = self.position;
        let (me, them, after) = (before.turn(), !before.turn(), self.turn().after);
        let (rival, place) = (voice.name(them), |square| voice.place(square));
        let line = |position, mark, square| voice.lines(line_through(position, mark, square));
        sentence(match self.reason {
            Reason::Wins(line) => format!("it completes {} and wins", voice.line(line)),
            Reason::EndsInDraw => "it is the last move, and the game is a draw".into(),
            Reason::MissesWin(win) => {
                format!("it misses a win: {} would complete {}", place(win), line(before, me, win))
            }
            Reason::LeavesOpen(open) => {
                format!(
                    "it leaves {} open, so {rival} can win at {}",
                    line(after, them, open),
                    place(open)
                )
            }
            Reason::BlocksOnlyOne(open) => {
                format!("it blocks one line, but {rival} can still win at {}", place(open))
            }
            Reason::Unblocks(block) => format!(
                "{} block at {} falls with this move, so {rival} can win there",
                voice.whose(me),
                place(block)
            ),
            Reason::Forks(_) => format!(
                "it makes a fork: {} {}, and {rival} can block only one",
                voice.does(me, "threaten"),
                voice.lines(threatened_lines(after, me))
            ),
            Reason::OutlastsBlock(block) => format!(
                "{} block at {} is about to fall, and then {} can win there",
                voice.whose(them),
                place(block),
                voice.name(me)
            ),
            Reason::AllowsFork(reply) => self.allows_fork(reply, voice),
            Reason::BlockWillFall { reply, block } => format!(
                "{} take {}, and then win at {} when {} block there falls",
                self.allows(voice),
                place(reply),
                place(block),
                voice.whose(me)
            ),
            Reason::Blocks(line) => {
                format!("it blocks {}, {}", voice.line(line), self.sequel(voice))
            }
            Reason::NeedlessBlock(pair) => self.no_threat(them, pair, voice),
            Reason::FalseThreat(pair) => self.no_threat(me, pair, voice),
            Reason::MissesFork(fork) => {
                format!("it only draws, but a fork at {} would win", place(fork))
            }
            Reason::MissesForcedWin(better) => {
                format!("it only draws, but {} would force a win", place(better))
            }
            Reason::Threatens(win) => {
                format!("it threatens {}, {}", line(after, me, win), self.sequel(voice))
            }
            Reason::StopsFork(forks) => format!(
                "it stops {} fork at {}, and {DRAWN}",
                voice.whose(them),
                one_of(forks.into_iter().map(place))
            ),
            Reason::ForcedWin => format!("it forces a win: {}", self.summary(voice)),
            Reason::ForcedLoss => format!("it loses: {}", self.summary(voice)),
            Reason::Holds => format!("it is safe: {DRAWN}"),
        })
    }

    fn summary(self, voice: Voice) -> String {
        self.story().map_or_else(|| DRAWN.into(), |story| story.summary(voice))
    }

    /// What follows a block or a threat.
    fn sequel(self, voice: Voice) -> String {
        let link = match self.value.prospect() {
            Prospect::Win => "and forces a win:",
            Prospect::Draw => "and",
            Prospect::Loss => "but too late:",
        };
        format!("{link} {}", self.summary(voice))
    }

    /// Why a pair is no threat, and what the move costs if it is a mistake.
    fn no_threat(self, owner: Mark, pair: FalseThreat, voice: Voice) -> String {
        let me = self.position.turn();
        let cost = match (solver::value(self.position), self.value) {
            (Value::Draw, Value::Draw) => "but the move is safe".into(),
            (_, Value::Draw) => format!("and now {} can only draw", voice.name(me)),
            _ => format!("and now {} can force a win", voice.name(!me)),
        };
        let (whose, line) = (voice.whose(owner), voice.lines(pair.line()));
        format!("{whose} pair in {line} is no threat, as its older mark is about to fall, {cost}")
    }

    /// A block is forced, so it is not blamed for what follows.
    fn allows(self, voice: Voice) -> String {
        let them = !self.position.turn();
        if winning_squares(self.position, them).contains(self.square) {
            format!("it blocks one line, but {} can", voice.name(them))
        } else {
            format!("it lets {}", voice.name(them))
        }
    }

    fn allows_fork(self, reply: Square, voice: Voice) -> String {
        let (me, after, place) = (self.position.turn(), self.turn().after, voice.place(reply));
        let threats = voice
            .lines(after.play(reply).into_iter().flat_map(|forked| threatened_lines(forked, !me)));
        if winning_squares(after, me).contains(reply) {
            format!(
                "{} must block at {place}, and that makes a fork, threatening {threats}",
                voice.name(!me)
            )
        } else {
            format!("{} fork at {place}, threatening {threats}", self.allows(voice))
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.told(Voice::default().numbered()))
    }
}
