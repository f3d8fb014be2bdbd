use crate::{
    common::{Prospect, Value},
    four::{
        rules::{Line, Place, Places, Turn},
        tactics::{self, Run, Trap, threats},
    },
};

/// The fact that best explains a move.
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
}

impl Reason {
    /// The places that it speaks of, for a board to draw.
    pub fn places(&self) -> Places {
        match self {
            Self::Wins(line) | Self::Blocks(line) => line.places().into_iter().collect(),
            Self::MissesWin(place)
            | Self::LeavesOpen(place)
            | Self::PlaysUnder(place)
            | Self::Threatens(place) => [*place].into_iter().collect(),
            Self::Trapped(trap) => trap.places(),
            Self::Forces(run) | Self::Allows(run) | Self::Misses(run) => run.trap.places(),
            Self::EndsInDraw
            | Self::DeepMistake
            | Self::ForcedWin
            | Self::ForcedLoss
            | Self::Holds => Places::default(),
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
            .or_else(|| threat(turn).filter(|_| !is_mistake && prospect != Prospect::Loss))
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
        Prospect::Win => tactics::run(before, column.into()).map(Reason::Forces),
        Prospect::Draw => None,
        Prospect::Loss => tactics::run(after, after.moves()).map(Reason::Allows),
    }
}

fn block(Turn { before, column, after }: Turn) -> Option<Reason> {
    tactics::line_through(before, after.turn(), before.landing(column)?).map(Reason::Blocks)
}

fn missed_run(Turn { before, .. }: Turn) -> Option<Reason> {
    tactics::run(before, before.moves()).map(Reason::Misses)
}

fn threat(Turn { before, after, .. }: Turn) -> Option<Reason> {
    let (old, new) = (threats(before, before.turn()), threats(after, before.turn()));
    new.iter().find(|&place| !old.contains(place)).map(Reason::Threatens)
}
