use super::{
    explanation::{Explanation, hint},
    reason::Reason,
    wording::alternatives,
};
use crate::{
    common::{Mark, Prospect, Voice},
    four::{
        rules::{Column, Columns, Game},
        solver::{MoveValues, Solver},
    },
};

/// The judgement on one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side that made it.
    pub mark: Mark,
    /// Where it went.
    pub column: Column,
    /// What that side could force before it.
    pub before: Prospect,
    /// What that side could force after it.
    pub after: Prospect,
    /// The best moves that it had.
    pub best: Columns,
    /// Every move that would have kept its result, however slowly.
    pub holding: Columns,
    /// The reason for the move's value.
    pub why: Explanation,
    /// If it was a mistake, the opponent's best reply.
    pub punishment: Option<Explanation>,
}

impl Grade {
    /// Whether the move worsened its player's result. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// The side that can force a win after this move, if either can.
    pub fn leader(&self) -> Option<Mark> {
        self.after.leader(self.mark)
    }

    /// What would have held, unless the reason has said so.
    #[doc(hidden)]
    pub fn remedy(&self) -> Option<String> {
        (!matches!(self.why.reason, Reason::DeepMistake))
            .then(|| format!("{}.", alternatives(&self.why.values)))
    }

    /// The reason, and for a mistake what would have held, to follow what it cost.
    #[doc(hidden)]
    pub fn cause(&self, voice: Voice) -> String {
        let is_only = |column: Column| self.holding == column.into();
        let remedy = match &self.why.reason {
            _ if !self.is_mistake() => None,
            Reason::MissesWin(win) if is_only(win.column()) => None,
            Reason::Misses(run) if run.moves.first().copied().is_some_and(is_only) => None,
            Reason::LeavesOpen(open) if is_only(open.column()) => {
                Some(format!("Blocking there would have kept the {}.", self.before))
            }
            _ => self.remedy(),
        };
        self.why.told(voice) + &remedy.map_or(String::new(), |remedy| format!(" {remedy}"))
    }

    /// From the values of the moves before this one and after it. `None` if it is illegal.
    #[doc(hidden)]
    pub fn of(values: &MoveValues, column: Column, replies: &MoveValues) -> Option<Self> {
        let grade = Self::unpunished(values, column)?;
        Some(Self { punishment: grade.is_mistake().then(|| hint(replies)).flatten(), ..grade })
    }

    /// All but the punishment, which takes further searches.
    pub(crate) fn unpunished(values: &MoveValues, column: Column) -> Option<Self> {
        let why = Explanation::of(values, column)?;
        let (before, after) = (values.value().prospect(), why.value.prospect());
        Some(Self {
            ply: why.position.ply() + 1,
            mark: why.position.turn(),
            column,
            before,
            after,
            best: values.best(),
            holding: values.holding(),
            why,
            punishment: None,
        })
    }
}

/// Grades each move of a game, finished or not.
pub fn review(game: &Game, solver: &mut Solver) -> Vec<Grade> {
    let turns: Vec<_> = game.turns().collect();
    let mut replies = solver.move_values(game.position());
    let mut grades = Vec::new();
    // From the end, so that each search finds the later ones in the table.
    for turn in turns.into_iter().rev() {
        let values = solver.move_values(turn.before);
        grades.extend(Grade::of(&values, turn.column, &replies));
        replies = values;
    }
    grades.reverse();
    grades
}
