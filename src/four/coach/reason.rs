use super::route::Route;
use crate::{
    common::{Prospect, Value},
    four::{
        rules::{Columns, Line, Place, Places, Turn, bits},
        tactics::{self, Run, Trap, forking_moves, stacks, threats, winning_places},
    },
};

/// The fact that best explains a move.
///
/// The three with a [`Route`] take a search of their own, so they come only from
/// [`Explanation::with_plan`](super::Explanation::with_plan).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes this line.
    Wins(Line),
    /// It is the last move of a drawn game.
    EndsInDraw,
    /// This place would have won at once, and the move no longer wins at all.
    MissesWin(Place),
    /// The mover was in this trap, so every move loses at once.
    Trapped(Trap),
    /// The opponent already had this threat, and still has it.
    LeavesOpen(Place),
    /// The disc lands right under this winning place of the opponent's.
    PlaysUnder(Place),
    /// It wins by this run, of which it is the first move.
    Forces(Run),
    /// It loses to this run, which starts with the opponent's reply.
    Allows(Run),
    /// It takes the opponent's threat on this line.
    Blocks(Line),
    /// This run would have won, and the move does not win.
    Misses(Run),
    /// It worsens the result, too far ahead for a pattern to show why.
    DeepMistake,
    /// It is no mistake, does not lose, and makes this threat.
    Threatens(Place),
    /// It wins, too far ahead for a pattern to show why.
    ForcedWin,
    /// It loses as every move does, too far ahead for a pattern to show why.
    ForcedLoss,
    /// It keeps the draw.
    Holds,
    /// It is no mistake, does not lose, and makes a stack with this lower place.
    Stacks(Place),
    /// It is no mistake, does not lose, and takes away the fork that the opponent had coming in
    /// each of these columns.
    StopsFork(Columns),
    /// It is no mistake and does not lose, where half the moves or more play under these winning places.
    KeepsClear(Places),
    /// It is no mistake, does not lose, and makes this winning place, which cannot be played yet.
    Builds(Place),
    /// After it the mover has this plan, with no moves before it.
    StartsPlan(Box<Route>),
    /// It leaves the opponent this way to a win, or to a draw where the mover had a win.
    AllowsPlan(Box<Route>),
    /// This would have won in place of the move, which only draws.
    MissesPlan(Box<Route>),
}

impl Reason {
    /// The places that it speaks of, for a board to draw.
    pub fn places(&self) -> Places {
        match self {
            Self::Wins(line) | Self::Blocks(line) => line.places().into_iter().collect(),
            Self::MissesWin(place)
            | Self::LeavesOpen(place)
            | Self::PlaysUnder(place)
            | Self::Threatens(place)
            | Self::Builds(place) => [*place].into_iter().collect(),
            Self::Stacks(lower) => Trap::Stack(*lower).places(),
            Self::KeepsClear(places) => *places,
            Self::StartsPlan(route) | Self::AllowsPlan(route) | Self::MissesPlan(route) => {
                route.star().into_iter().collect()
            }
            Self::Trapped(trap) => trap.places(),
            Self::Forces(run) | Self::Allows(run) | Self::Misses(run) => run.trap.places(),
            Self::EndsInDraw
            | Self::DeepMistake
            | Self::ForcedWin
            | Self::ForcedLoss
            | Self::StopsFork(_)
            | Self::Holds => Places::default(),
        }
    }

    /// Its plan, with the moves that lead there, if it has one.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::StartsPlan(it) | Self::AllowsPlan(it) | Self::MissesPlan(it) => Some(it),
            _ => None,
        }
    }

    /// Its kind, as JSON gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Wins(_) => "wins",
            Self::EndsInDraw => "ends_in_draw",
            Self::MissesWin(_) => "misses_win",
            Self::Trapped(_) => "trapped",
            Self::LeavesOpen(_) => "leaves_open",
            Self::PlaysUnder(_) => "plays_under",
            Self::Forces(_) => "forces",
            Self::Allows(run) => match run.trap {
                _ if run.moves.len() > 1 && run.sidelines.is_empty() => "allows_run",
                Trap::Fork(_) => "allows_fork",
                Trap::Stack(_) => "allows_stack",
                Trap::NoSafeColumn(_) => "no_safe_column",
            },
            Self::Blocks(_) => "blocks",
            Self::Misses(_) => "misses_run",
            Self::DeepMistake => "deep_mistake",
            Self::Threatens(_) => "threatens",
            Self::ForcedWin => "forced_win",
            Self::ForcedLoss => "forced_loss",
            Self::Holds => "holds",
            Self::Stacks(_) => "stacks",
            Self::StopsFork(_) => "stops_fork",
            Self::KeepsClear(_) => "keeps_clear",
            Self::Builds(_) => "builds",
            Self::StartsPlan(_) | Self::AllowsPlan(_) | Self::MissesPlan(_) => "plan",
        }
    }

    /// For a move of this value, where the best was `best`. The nearest cause wins: the end of
    /// the game, then the next ply, then what can be forced, and only then the move's own shape.
    pub(super) fn prove(turn: Turn, value: Value, best: Value) -> Self {
        let (prospect, is_mistake) = (value.prospect(), value.prospect() < best.prospect());
        let fallback = match prospect {
            _ if is_mistake => Self::DeepMistake,
            Prospect::Win => Self::ForcedWin,
            Prospect::Draw => Self::Holds,
            Prospect::Loss => Self::ForcedLoss,
        };
        ending(turn)
            .or_else(|| missed_win(turn).filter(|_| is_mistake))
            .or_else(|| loss_at_once(turn))
            .or_else(|| forced_run(turn, prospect))
            .or_else(|| block(turn))
            .or_else(|| missed_run(turn).filter(|_| is_mistake))
            .or_else(|| purpose(turn).filter(|_| !is_mistake && prospect != Prospect::Loss))
            .unwrap_or(fallback)
    }
}

fn ending(Turn { after, .. }: Turn) -> Option<Reason> {
    after.is_over().then(|| after.board().lines().next().map_or(Reason::EndsInDraw, Reason::Wins))
}

fn missed_win(Turn { before, .. }: Turn) -> Option<Reason> {
    threats(before, before.turn()).iter().next().map(Reason::MissesWin)
}

fn loss_at_once(Turn { before, after, .. }: Turn) -> Option<Reason> {
    let place = threats(after, after.turn()).iter().next()?;
    Some(match tactics::trap(before) {
        Some(trap) => Reason::Trapped(trap),
        None if threats(before, after.turn()).contains(place) => Reason::LeavesOpen(place),
        None => Reason::PlaysUnder(place),
    })
}

fn forced_run(Turn { before, column, after }: Turn, prospect: Prospect) -> Option<Reason> {
    match prospect {
        Prospect::Win => tactics::short_win(before, column.into()).map(Reason::Forces),
        Prospect::Draw => None,
        Prospect::Loss => tactics::short_win(after, after.moves()).map(Reason::Allows),
    }
}

fn block(Turn { before, column, after }: Turn) -> Option<Reason> {
    tactics::line_through(before, after.turn(), before.landing(column)?).map(Reason::Blocks)
}

fn missed_run(Turn { before, .. }: Turn) -> Option<Reason> {
    tactics::short_win(before, before.moves()).map(Reason::Misses)
}

/// What a sound move does, where it forces nothing yet.
fn purpose(turn @ Turn { before, after, .. }: Turn) -> Option<Reason> {
    let me = before.turn();
    let new = |of: fn(_, _) -> Places| Places(of(after, me).0 & !of(before, me).0).iter().next();
    (new(stacks).map(Reason::Stacks))
        .or_else(|| new(threats).map(Reason::Threatens))
        .or_else(|| stopped_fork(turn))
        .or_else(|| kept_clear(turn))
        .or_else(|| new(winning_places).map(Reason::Builds))
}

fn stopped_fork(Turn { before, after, .. }: Turn) -> Option<Reason> {
    let coming = forking_moves(before.passed());
    (!coming.is_empty() && forking_moves(after).is_empty()).then_some(Reason::StopsFork(coming))
}

fn kept_clear(Turn { before, after, .. }: Turn) -> Option<Reason> {
    let Places(theirs) = winning_places(before, after.turn());
    let overhead = Places(theirs & bits::playable(before.occupied) << 1);
    (overhead.len() * 2 >= before.moves().len()).then_some(Reason::KeepsClear(overhead))
}
