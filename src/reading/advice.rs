//! Other conventions that would make every record of a file legal, where the chosen ones do not.
//! They are only ever named: no record is read again to make it legal.

use super::{board::Grid, context::Context, meaning::board, note::Note, options::Starter};
use crate::common::{Mark, game::Taught};

/// Each as a note on a board, with its option.
const CHOICES: [&str; 8] = [
    "it could occur if X starts (--first X)",
    "it could occur if O starts (--first O)",
    "it could occur if either side may start (--first either)",
    "it could occur if 2 stands for X (--symbols 2,1,0)",
    "it could occur if -1 stands for X (--symbols -1,1,0)",
    "it could occur if the bottom row is written first (--rows up)",
    "it could occur if numbers start from 0 (--numbering 0)",
    "it could occur if numbers start from 1 (--numbering 1)",
];
/// Where each kind of choice starts in that list, after the two starters.
const EITHER: usize = 2;
const SWAPPED: usize = 3;
const ROWS_UP: usize = 5;
const RENUMBERED: usize = 6;

#[derive(Clone, Debug, Default)]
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
        let (is_legal, is_one) = (reaches(grid, first), context.options.first != Starter::Either);
        self.take(is_legal, |choice| match choice {
            ..EITHER => is_one && choice != first as usize && reaches(grid, !first),
            EITHER => is_one && (is_legal || reaches(grid, !first)),
            SWAPPED..ROWS_UP => code == Some([2, -1][choice - SWAPPED]) && reaches(grid, !first),
            ROWS_UP => {
                context.falls
                    && !context.options.rows_go_up
                    && reaches(grid.rearranged(context.size, |at| context.upside_down(at)), first)
            }
            _ => false,
        });
        // The verdict itself says whether the other side could have started.
        let unsaid = self.helpful().filter(|it| !is_legal && !CHOICES[..EITHER].contains(it));
        unsaid.map(Note::new).collect()
    }

    /// Takes a game, with a test of whether it is legal when its numbers start from 0 or from 1.
    pub fn game(&mut self, is_legal: bool, is_legal_from: impl Fn(usize) -> bool) {
        self.take(is_legal, |choice| choice >= RENUMBERED && is_legal_from(choice - RENUMBERED));
    }

    fn take(&mut self, is_legal: bool, is_legal_under: impl Fn(usize) -> bool) {
        self.has_illegal |= !is_legal;
        for (choice, is_ruled_out) in self.is_ruled_out.iter_mut().enumerate() {
            *is_ruled_out = *is_ruled_out || !is_legal_under(choice);
        }
    }

    pub fn helpful(&self) -> impl Iterator<Item = &'static str> {
        let has_one_starter = self.is_ruled_out[..EITHER].contains(&false);
        let helps = move |&at: &usize| {
            self.has_illegal && !self.is_ruled_out[at] && !(at == EITHER && has_one_starter)
        };
        (0..CHOICES.len()).filter(helps).map(|at| CHOICES[at])
    }
}
