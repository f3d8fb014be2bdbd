use super::Topic;
use crate::common::Mark;

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    WinNow,
    Block,
    SafeColumn,
    MakeFork,
    StopFork,
    MakeStack,
    ForcedRun,
    Plan,
}

impl Topic for Theme {
    const EVERY: &[Self] = &Self::ALL;

    fn slug(self) -> &'static str {
        match self {
            Self::WinNow => "win-now",
            Self::Block => "block",
            Self::SafeColumn => "safe-column",
            Self::MakeFork => "make-fork",
            Self::StopFork => "stop-fork",
            Self::MakeStack => "make-stack",
            Self::ForcedRun => "forced-run",
            Self::Plan => "plan",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::WinNow => "Win now",
            Self::Block => "Block",
            Self::SafeColumn => "Safe columns",
            Self::MakeFork => "Make a fork",
            Self::StopFork => "Stop a fork",
            Self::MakeStack => "Make a stack",
            Self::ForcedRun => "Forced runs",
            Self::Plan => "Plans",
        }
    }

    fn levels(self) -> u8 {
        3
    }
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::WinNow,
        Self::Block,
        Self::SafeColumn,
        Self::MakeFork,
        Self::StopFork,
        Self::MakeStack,
        Self::ForcedRun,
        Self::Plan,
    ];

    pub(super) fn prompt(self, level: u8, you: Mark) -> String {
        let them = !you;
        let aim = match self {
            Self::WinNow => "Win with this move".into(),
            Self::Block => format!("{them} threatens to win, so block"),
            Self::SafeColumn => {
                format!("Find a column where {them} cannot win on top of your disc")
            }
            Self::MakeFork => "Win by making a fork: two threats at once".into(),
            Self::StopFork => format!("{them} is about to win with a fork, so stop it safely"),
            Self::MakeStack => "Make a stack: two winning places, one on top of the other".into(),
            Self::ForcedRun => format!("Start a run of threats that wins in {} moves", level + 2),
            Self::Plan => "Find the one move that wins: it starts a plan".into(),
        };
        format!("You are {you}. {aim}.")
    }
}
