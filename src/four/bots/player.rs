use std::fmt;

use super::{duel::Bot, lookahead};
use crate::{
    common::{Prospect, Rng},
    four::{
        rules::{Column, Columns, Position},
        solver::Solver,
        tactics::{safe_moves, threats},
    },
};

/// How many plies Rook looks ahead, when it does.
const ROOK_PLIES: i8 = 8;

/// The built-in bots. Only Queen and Perfect need a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Easy. Takes a win, and blocks 2 times in 3. Otherwise it plays at random half the time,
    /// and else any move that does not lose at once.
    Ash,
    /// Medium. Takes a win, blocks, and looks eight plies ahead, but 1 time in 4 only two.
    Rook,
    /// Hard. Always plays a best move.
    Queen,
    /// Plays any legal move, each as likely as another.
    Random,
    /// Plays any move that keeps its result, each as likely as another.
    Perfect,
}

impl Player {
    /// Every built-in bot.
    pub const ALL: &[Self] = &[Self::Ash, Self::Rook, Self::Queen, Self::Random, Self::Perfect];

    /// The lower-case name used in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ash => "ash",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::Random => "random",
            Self::Perfect => "perfect",
        }
    }

    /// The bot of this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|player| player.name().eq_ignore_ascii_case(name))
    }

    /// Its move, unless the game is over.
    pub fn choose(self, position: Position, solver: &mut Solver, rng: &mut Rng) -> Option<Column> {
        let solved = || match self {
            Self::Perfect => holding_moves(position, solver),
            _ => solver.best_moves(position),
        };
        self.candidates(position, rng, solved).pick(rng)
    }

    /// This player with a solver of its own, as a [`Bot`].
    pub fn with(self, mut solver: Solver) -> impl Bot {
        move |position, rng: &mut Rng| self.choose(position, &mut solver, rng)
    }

    /// The moves that it picks among evenly, once chance has settled which habit it follows.
    /// Only Queen and Perfect ask for the solver's moves, and they draw nothing from `rng`.
    #[doc(hidden)]
    pub fn candidates(
        self,
        position: Position,
        rng: &mut Rng,
        solved: impl FnOnce() -> Columns,
    ) -> Columns {
        let moves = position.moves();
        let wins = threats(position, position.turn()).columns();
        let blocks = threats(position, !position.turn()).columns();
        let threatened = !blocks.is_empty();
        match self {
            Self::Random => moves,
            Self::Perfect => solved(),
            _ if !wins.is_empty() => wins,
            // The lapse avoids the blocks, so that luck adds nothing to the 2 in 3.
            Self::Ash if threatened && rng.chance(1, 3) => (moves - blocks).or(moves),
            _ if threatened => blocks,
            Self::Ash if rng.chance(1, 2) => moves,
            Self::Ash => safe_moves(position).or(moves),
            Self::Rook => {
                let plies = if rng.chance(1, 4) { 2 } else { ROOK_PLIES };
                lean_to_the_centre(lookahead::best_moves(position, plies), rng)
            }
            Self::Queen => solved(),
        }
    }
}

fn holding_moves(position: Position, solver: &mut Solver) -> Columns {
    match solver.prospect(position) {
        Prospect::Loss => position.moves(),
        kept => position.moves().filter(|column| !solver.prospect(position.after(column)) == kept),
    }
}

/// Half the time, only those of the three middle columns.
fn lean_to_the_centre(moves: Columns, rng: &mut Rng) -> Columns {
    let middle = moves.filter(|column| column.number().abs_diff(Column::CENTRE.number()) <= 1);
    if rng.chance(1, 2) { middle.or(moves) } else { moves }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ash => "Ash",
            Self::Rook => "Rook",
            Self::Queen => "Queen",
            Self::Random => "Random",
            Self::Perfect => "Perfect",
        })
    }
}
