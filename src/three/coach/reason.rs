use super::best_play::best_move;
use crate::{
    common::{Prospect, Value},
    three::{
        Line, Position, Rules, Square, Squares, Turn, solver,
        tactics::{FalseThreat, false_threats, forking_squares, line_through, winning_squares},
    },
};

/// The fact that best explains a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It makes this line.
    Wins(Line),
    /// It is the last move of a drawn game.
    EndsInDraw,
    /// This square would have won at once, and the move no longer wins at all.
    MissesWin(Square),
    /// The opponent already had this winning square, and still has it.
    LeavesOpen(Square),
    /// It blocks one winning square, but the opponent wins on this other one.
    BlocksOnlyOne(Square),
    /// The mover's oldest mark falls from this square, and the opponent wins there.
    Unblocks(Square),
    /// It wins by making these winning squares at once.
    Forks(Squares),
    /// It wins because the opponent's block on this square falls with their next move.
    OutlastsBlock(Square),
    /// It loses to a fork on this square.
    AllowsFork(Square),
    /// It loses because the mover's block will fall just when it is needed.
    #[non_exhaustive]
    BlockWillFall {
        /// The opponent's move that builds the pair.
        reply: Square,
        /// The mark that blocks it, and falls next.
        block: Square,
    },
    /// It takes the opponent's winning square on this line.
    Blocks(Line),
    /// It worsens the result by blocking a pair that was no threat.
    NeedlessBlock(FalseThreat),
    /// It makes a pair that is no threat.
    FalseThreat(FalseThreat),
    /// It only draws, where a fork on this square would have won.
    MissesFork(Square),
    /// It only draws, where this square would have forced a win.
    MissesForcedWin(Square),
    /// It does not lose, and makes this winning square.
    Threatens(Square),
    /// The opponent had forks coming on these squares, and now has none.
    StopsFork(Squares),
    /// It wins, too far ahead for a pattern to show why.
    ForcedWin,
    /// It loses, too far ahead for a pattern to show why.
    ForcedLoss,
    /// It keeps the draw.
    Holds,
}

impl Reason {
    /// The squares that it speaks of, for a board to draw.
    pub fn squares(self) -> Squares {
        match self {
            Self::Wins(line) | Self::Blocks(line) => line.squares(),
            Self::MissesWin(square)
            | Self::LeavesOpen(square)
            | Self::BlocksOnlyOne(square)
            | Self::Unblocks(square)
            | Self::OutlastsBlock(square)
            | Self::AllowsFork(square)
            | Self::MissesFork(square)
            | Self::MissesForcedWin(square)
            | Self::Threatens(square) => square.into(),
            Self::Forks(squares) | Self::StopsFork(squares) => squares,
            Self::BlockWillFall { reply, block } => Squares::from(reply) | block,
            Self::NeedlessBlock(pair) | Self::FalseThreat(pair) => {
                Squares::from(pair.falling) | pair.partner
            }
            Self::EndsInDraw | Self::ForcedWin | Self::ForcedLoss | Self::Holds => Squares::NONE,
        }
    }

    /// Its kind, as JSON gives it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wins(_) => "wins",
            Self::EndsInDraw => "ends_in_draw",
            Self::MissesWin(_) => "misses_win",
            Self::LeavesOpen(_) => "leaves_open",
            Self::BlocksOnlyOne(_) => "blocks_only_one",
            Self::Unblocks(_) => "unblocks",
            Self::Forks(_) => "forks",
            Self::OutlastsBlock(_) => "outlasts_block",
            Self::AllowsFork(_) => "allows_fork",
            Self::BlockWillFall { .. } => "block_will_fall",
            Self::Blocks(_) => "blocks",
            Self::NeedlessBlock(_) => "needless_block",
            Self::FalseThreat(_) => "false_threat",
            Self::MissesFork(_) => "misses_fork",
            Self::MissesForcedWin(_) => "misses_forced_win",
            Self::Threatens(_) => "threatens",
            Self::StopsFork(_) => "stops_fork",
            Self::ForcedWin => "forced_win",
            Self::ForcedLoss => "forced_loss",
            Self::Holds => "holds",
        }
    }

    /// The nearest cause wins: the end of the game, then what happens within two moves, and
    /// only then the shape of the move itself.
    pub(super) fn prove(turn: Turn, value: Value) -> Self {
        let fallback = match value.prospect() {
            Prospect::Win => Self::ForcedWin,
            Prospect::Draw => Self::Holds,
            Prospect::Loss => Self::ForcedLoss,
        };
        ending(turn)
            .or_else(|| missed_win(turn.before, value))
            .or_else(|| short_finish(turn, value))
            .or_else(|| block(turn))
            .or_else(|| mistake(turn, value))
            .or_else(|| purpose(turn, value))
            .unwrap_or(fallback)
    }
}

/// What is wrong with a move in itself, for when naming the better one would spoil a puzzle.
pub(super) fn own_fault(turn: Turn, value: Value) -> Option<Reason> {
    let loses = value.prospect() == Prospect::Loss;
    let punished = || loses.then(|| short_finish(turn, value).unwrap_or(Reason::ForcedLoss));
    needless_block(turn).or_else(|| false_pair(turn)).or_else(punished)
}

fn needless_block(Turn { before, square, after }: Turn) -> Option<Reason> {
    false_threats(before, after.turn()).find(|pair| pair.gap == square).map(Reason::NeedlessBlock)
}

fn ending(Turn { after, .. }: Turn) -> Option<Reason> {
    after.is_over().then(|| after.board().lines().next().map_or(Reason::EndsInDraw, Reason::Wins))
}

fn missed_win(before: Position, value: Value) -> Option<Reason> {
    let square = winning_squares(before, before.turn()).first()?;
    (value.prospect() != Prospect::Win).then_some(Reason::MissesWin(square))
}

fn short_finish(Turn { before, square, after }: Turn, value: Value) -> Option<Reason> {
    let (mover, opponent) = (before.turn(), after.turn());
    Some(match (value, before.rules()) {
        (Value::Loss(2), _) => {
            let open = best_move(after)?;
            if before.vanishing() == Some(open) {
                Reason::Unblocks(open)
            } else if winning_squares(before, opponent).contains(square) {
                Reason::BlocksOnlyOne(open)
            } else {
                Reason::LeavesOpen(open)
            }
        }
        (Value::Win(3), Rules::Classic) => Reason::Forks(winning_squares(after, mover)),
        (Value::Win(3), Rules::Vanishing) => Reason::OutlastsBlock(after.vanishing()?),
        (Value::Loss(4), Rules::Classic) => Reason::AllowsFork(best_move(after)?),
        (Value::Loss(4), Rules::Vanishing) => {
            let reply = best_move(after)?;
            Reason::BlockWillFall { reply, block: after.after(reply).vanishing()? }
        }
        _ => return None,
    })
}

fn block(Turn { before, square, after }: Turn) -> Option<Reason> {
    line_through(before, after.turn(), square).map(Reason::Blocks)
}

fn mistake(turn: Turn, value: Value) -> Option<Reason> {
    let before = turn.before;
    let best = solver::value(before);
    if value.prospect() == best.prospect() {
        return None;
    }
    let missed = || {
        let better = best_move(before).filter(|_| value == Value::Draw)?;
        let forks = forking_squares(before, before.turn()).contains(better);
        Some(if forks { Reason::MissesFork(better) } else { Reason::MissesForcedWin(better) })
    };
    needless_block(turn).or_else(|| false_pair(turn)).or_else(missed)
}

fn purpose(turn: Turn, value: Value) -> Option<Reason> {
    let Turn { before, after, .. } = turn;
    let moves_again = after.ply() + 2 <= after.rules().ply_limit();
    let threat = winning_squares(after, before.turn()).first().filter(|_| moves_again);
    let forks = |position| forking_squares(position, after.turn());
    match (value.prospect(), threat) {
        (Prospect::Loss, _) | (Prospect::Win, None) => None,
        (_, Some(square)) => Some(Reason::Threatens(square)),
        _ if !forks(before).is_empty() && forks(after).is_empty() => {
            Some(Reason::StopsFork(forks(before)))
        }
        _ => false_pair(turn),
    }
}

/// A pair that the move makes with a mark about to go, unless it makes a real threat as well.
fn false_pair(Turn { before, square, after }: Turn) -> Option<Reason> {
    let pair = false_threats(after, before.turn()).find(|pair| pair.partner == square)?;
    winning_squares(after, before.turn()).is_empty().then_some(Reason::FalseThreat(pair))
}
