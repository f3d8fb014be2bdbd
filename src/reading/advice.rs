//! Other conventions that would make every record of a file legal, where the chosen ones do not.
//! They are only ever named: no record is read again to make it legal.

use super::{
    board::Grid,
    context::Context,
    meaning::board,
    note::Note,
    options::{Numbering, Starter},
};
use crate::common::{Mark, game::Taught};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Starts(Mark),
    EitherStarts,
    /// The number that was taken for O is X.
    Swapped(i8),
    RowsUp,
    From(Numbering),
}

/// Each with its note on a board.
const CHOICES: [(Choice, &str); 8] = [
    (Choice::Starts(Mark::X), "it could occur if X starts (--first X)"),
    (Choice::Starts(Mark::O), "it could occur if O starts (--first O)"),
    (Choice::EitherStarts, "it could occur if either side may start (--first either)"),
    (Choice::Swapped(2), "it could occur if 2 stands for X (--symbols 2,1,0)"),
    (Choice::Swapped(-1), "it could occur if -1 stands for X (--symbols -1,1,0)"),
    (Choice::RowsUp, "it could occur if the bottom row is written first (--rows up)"),
    (Choice::From(Numbering::FromZero), "it could occur if numbers start from 0 (--numbering 0)"),
    (Choice::From(Numbering::FromOne), "it could occur if numbers start from 1 (--numbering 1)"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Advice {
    /// Whether some record is illegal under each choice.
    is_ruled_out: [bool; CHOICES.len()],
    has_illegal: bool,
}

impl Advice {
    /// Takes a board, and gives notes on what would make it legal, and all before it, if it is not.
    /// `code` is the number that stands for O.
    pub fn board<G: Taught>(
        &mut self,
        grid: Grid,
        first: Mark,
        code: Option<i8>,
        context: &Context,
    ) -> Vec<Note> {
        if !self.is_ruled_out.contains(&false) {
            return Vec::new();
        }
        let reaches = |grid, first| G::is_reachable(board::<G::Rules>(grid), first);
        let may_turn = context.falls && !context.options.rows_go_up;
        let (is_legal, is_one) = (reaches(grid, first), context.options.first != Starter::Either);
        self.take(is_legal, |choice| match choice {
            Choice::Starts(other) => is_one && other != first && reaches(grid, other),
            Choice::EitherStarts => is_one && (is_legal || reaches(grid, !first)),
            Choice::Swapped(number) => code == Some(number) && reaches(grid, !first),
            Choice::RowsUp => may_turn && reaches(grid.upside_down(context), first),
            Choice::From(_) => false,
        });
        if is_legal {
            return Vec::new();
        }
        // The verdict itself says whether the other side could have started.
        let unsaid = self.helpful().filter(|it| !matches!(it.0, Choice::Starts(_)));
        unsaid.map(|(_, clause)| Note::new(clause)).collect()
    }

    /// Takes a game, with a test of whether it is legal in a numbering.
    pub fn game(&mut self, is_legal: bool, is_legal_in: impl Fn(Numbering) -> bool) {
        self.take(is_legal, |choice| matches!(choice, Choice::From(from) if is_legal_in(from)));
    }

    /// For the totals.
    pub fn clauses(&self) -> Vec<String> {
        self.helpful().map(|it| it.1.replace("it could occur", "every record is legal")).collect()
    }

    fn take(&mut self, is_legal: bool, is_legal_under: impl Fn(Choice) -> bool) {
        self.has_illegal |= !is_legal;
        for ((choice, _), is_ruled_out) in CHOICES.into_iter().zip(&mut self.is_ruled_out) {
            *is_ruled_out = *is_ruled_out || !is_legal_under(choice);
        }
    }

    fn helpful(&self) -> impl Iterator<Item = (Choice, &'static str)> {
        let all = CHOICES.into_iter().zip(self.is_ruled_out);
        let open = all.filter(|&(_, is_out)| self.has_illegal && !is_out).map(|it| it.0);
        let has_one_starter = open.clone().any(|it| matches!(it.0, Choice::Starts(_)));
        open.filter(move |it| !(it.0 == Choice::EitherStarts && has_one_starter))
    }
}
