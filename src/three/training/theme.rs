use super::{Aim, Topic};
use crate::{
    common::{Prospect, Value},
    three::{
        Position, Rules, solver,
        tactics::{false_threats, forking_squares, winning_squares},
    },
};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    WinNow,
    Block,
    MakeFork,
    StopFork,
    Possible,
    FalseThreat,
    ExpiringBlock,
    LongWin,
}

impl Topic for Theme {
    const EVERY: &[Self] = &Self::ALL;

    fn slug(self) -> &'static str {
        match self {
            Self::WinNow => "win-now",
            Self::Block => "block",
            Self::MakeFork => "make-fork",
            Self::StopFork => "stop-fork",
            Self::Possible => "possible",
            Self::FalseThreat => "false-threat",
            Self::ExpiringBlock => "expiring-block",
            Self::LongWin => "long-win",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::WinNow => "Win now",
            Self::Block => "Block",
            Self::MakeFork => "Make a fork",
            Self::StopFork => "Stop a fork",
            Self::Possible => "Possible or not?",
            Self::FalseThreat => "False threats",
            Self::ExpiringBlock => "Expiring blocks",
            Self::LongWin => "Wins in 2 to 9",
        }
    }

    fn levels(self) -> u8 {
        if matches!(self, Self::LongWin) { 8 } else { 3 }
    }
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::WinNow,
        Self::Block,
        Self::MakeFork,
        Self::StopFork,
        Self::Possible,
        Self::FalseThreat,
        Self::ExpiringBlock,
        Self::LongWin,
    ];

    pub const fn rules(self) -> Rules {
        match self {
            Self::FalseThreat | Self::ExpiringBlock | Self::LongWin => Rules::Vanishing,
            _ => Rules::Classic,
        }
    }

    pub(super) fn aim(self, level: u8) -> Aim {
        match (self, level) {
            (Self::WinNow | Self::MakeFork, _) | (Self::ExpiringBlock, 1) => Aim::Quickest,
            (Self::LongWin, _) => Aim::Finish,
            _ => Aim::Hold,
        }
    }

    pub(super) fn prompt(self, level: u8, position: Position) -> String {
        let keep = match solver::value(position).prospect() {
            Prospect::Win => "force a win",
            _ => "hold the draw",
        };
        let aim = match (self, level) {
            (Self::WinNow, _) => "Win with this move".into(),
            (Self::Block, _) => "Stop the threat".into(),
            (Self::MakeFork, _) => "Make a fork".into(),
            (Self::StopFork, _) => {
                format!("{} has a fork coming. Stop it, and {keep}", !position.turn())
            }
            (Self::FalseThreat, _) => format!("Not every pair is a threat. Find a move to {keep}"),
            (Self::ExpiringBlock, 1) => {
                "A block is about to fall. Find the move that wins in 2".into()
            }
            (Self::ExpiringBlock, _) => {
                format!("Find a move to {keep}, and mind which blocks will fall")
            }
            _ => format!("Win in {} moves", level + 1),
        };
        format!("You are {}. {aim}.", position.turn())
    }

    /// The level at which a position shows this theme, if it does and can be got wrong.
    pub fn level_of(self, position: Position) -> Option<u8> {
        let (me, them) = (position.turn(), !position.turn());
        let value = solver::value(position);
        if position.is_over() || value.prospect() == Prospect::Loss {
            return None;
        }
        let can_win = value == Value::Win(1);
        let threats = winning_squares(position, them).len() as u8;
        let is_quiet = !can_win && threats == 0;
        let holding = solver::holding_moves(position);
        let grade = |harder: bool, hardest: bool| if hardest { 3 } else { 1 + u8::from(harder) };

        let level = match self {
            // The opponent's threats distract from the win.
            Self::WinNow if can_win => threats + 1,
            Self::Block if !can_win && threats == 1 => {
                grade(position.ply() > 3, !(forking_squares(position, me) - holding).is_empty())
            }
            Self::MakeFork if is_quiet && value == Value::Win(3) => {
                let is_only_fork = solver::best_moves(position).len() == 1;
                grade(is_only_fork, is_only_fork && position.moves().len() > 4)
            }
            // At the top level, as in the opposite-corner trap, taking a fork's square can lose.
            Self::StopFork if is_quiet && value == Value::Draw => {
                let forks = forking_squares(position, them);
                forks.first()?;
                let has_trap = !(forks - holding).is_empty();
                grade(
                    has_trap || holding.len() * 2 < position.moves().len(),
                    has_trap && (forks & holding).len() < 2,
                )
            }
            Self::FalseThreat => {
                false_threats(position, them).find(|pair| !holding.contains(pair.gap))?;
                grade(!can_win, is_quiet)
            }
            Self::ExpiringBlock if is_quiet && value == Value::Win(3) => 1,
            Self::ExpiringBlock if is_quiet => {
                solver::move_values(position).find(|&(_, value)| value == Value::Loss(4))?;
                grade(true, holding.len() == 1)
            }
            Self::LongWin if !can_win => value.winning_moves()? - 1,
            _ => return None,
        };
        (self.aim(level).answers(position) != position.moves()).then_some(level)
    }
}
