use std::fmt;

use super::{duel::Bot, ladder, lookahead};
use crate::{
    common::{Level, Rng},
    four::{
        rules::{Column, Columns, Position},
        solver::{Solver, WHOLE_GAME},
        tactics::{safe_moves, threats},
    },
};

/// How many plies Rook looks ahead, when it does.
const ROOK_PLIES: i8 = 8;

/// The built-in bots. Only Queen, Perfect and the upper levels need a solver.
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
    /// A level of the ladder. The higher it is, the further ahead it sees.
    Level(Level),
}

impl Player {
    /// Every built-in bot.
    pub const ALL: &[Self] = &[
        Self::Ash,
        Self::Rook,
        Self::Queen,
        Self::Random,
        Self::Perfect,
        Self::Level(Level::ALL[0]),
        Self::Level(Level::ALL[1]),
        Self::Level(Level::ALL[2]),
        Self::Level(Level::ALL[3]),
        Self::Level(Level::ALL[4]),
        Self::Level(Level::ALL[5]),
        Self::Level(Level::ALL[6]),
        Self::Level(Level::ALL[7]),
        Self::Level(Level::ALL[8]),
        Self::Level(Level::ALL[9]),
    ];

    /// The lower-case name used in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ash => "ash",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::Random => "random",
            Self::Perfect => "perfect",
            Self::Level(level) => level.name(),
        }
    }

    /// The bot of this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|player| player.name().eq_ignore_ascii_case(name))
    }

    /// Its move, unless the game is over.
    pub fn choose(self, position: Position, solver: &mut Solver, rng: &mut Rng) -> Option<Column> {
        let solved = |plies| match self {
            Self::Perfect => solver.holding_moves(position),
            _ => solver.best_moves_in_sight(position, plies, u64::MAX).unwrap_or_default(),
        };
        self.candidates(position, rng, solved).pick(rng)
    }

    /// This player with a solver of its own, as a [`Bot`].
    pub fn with(self, mut solver: Solver) -> impl Bot {
        move |position, rng: &mut Rng| self.choose(position, &mut solver, rng)
    }

    /// The moves that it picks among evenly, once chance has settled which habit it follows.
    ///
    /// `solved` gives the solver's best moves, as far as they show within so many plies. If it
    /// has none yet, nothing is drawn from `rng`, so the question can be asked again.
    #[doc(hidden)]
    pub fn candidates(
        self,
        position: Position,
        rng: &mut Rng,
        solved: impl FnOnce(u8) -> Columns,
    ) -> Columns {
        let moves = position.moves();
        let wins = threats(position, position.turn()).columns();
        let blocks = threats(position, !position.turn()).columns();
        let threatened = !blocks.is_empty();
        match self {
            Self::Random => moves,
            Self::Perfect => solved(WHOLE_GAME),
            _ if !wins.is_empty() => wins,
            Self::Level(level) if threatened && level.sight() > 1 => blocks,
            Self::Level(level) => {
                ladder::choose(level, position, rng, solved).into_iter().collect()
            }
            // The lapse avoids the blocks, so that luck adds nothing to the 2 in 3.
            Self::Ash if threatened && rng.chance(1, 3) => (moves - blocks).or(moves),
            _ if threatened => blocks,
            Self::Ash if rng.chance(1, 2) => moves,
            Self::Ash => safe_moves(position).or(moves),
            Self::Rook => {
                let plies = if rng.chance(1, 4) { 2 } else { ROOK_PLIES };
                lean_to_the_centre(lookahead::best_moves(position, plies), rng)
            }
            Self::Queen => solved(WHOLE_GAME),
        }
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
            Self::Level(level) => return level.fmt(f),
        })
    }
}
