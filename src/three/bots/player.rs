use std::fmt;

use super::{Bot, Step, traps};
use crate::{
    common::{Rng, Value, words::capitalised},
    three::{Position, Rules, Square, Squares, solver, tactics::winning_squares},
};

/// The built-in bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Easy. Takes a win, blocks 2 times in 3, and otherwise plays at random half the time.
    Ash,
    /// Medium. Takes a win and blocks, but 1 time in 4 looks only two plies ahead.
    Rook,
    /// Hard. Always plays a best move, and among those sets traps.
    Queen,
    /// Plays any legal move, each as likely as another.
    Random,
    /// Follows the seven [steps](Step). It has no move in Vanishing.
    Steps,
    /// Plays any move that keeps its result, each as likely as another.
    Perfect,
}

impl Player {
    /// Every built-in bot.
    pub const ALL: &[Self] =
        &[Self::Ash, Self::Rook, Self::Queen, Self::Random, Self::Steps, Self::Perfect];

    /// The lower-case name used in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ash => "ash",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::Random => "random",
            Self::Steps => "steps",
            Self::Perfect => "perfect",
        }
    }

    /// The bot of this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|player| player.name().eq_ignore_ascii_case(name))
    }

    /// Whether it knows how to play under these rules.
    pub fn plays(self, rules: Rules) -> bool {
        self != Self::Steps || rules == Rules::Classic
    }

    /// The moves that it picks among evenly, once chance has settled which habit it follows.
    #[doc(hidden)]
    pub fn candidates(self, position: Position, rng: &mut Rng) -> Squares {
        let moves = position.moves();
        let wins = winning_squares(position, position.turn());
        let blocks = winning_squares(position, !position.turn());
        let threatened = !blocks.is_empty();
        match self {
            Self::Random => moves,
            Self::Perfect => solver::holding_moves(position),
            Self::Steps => Step::advise(position).map_or(Squares::NONE, |(_, squares)| squares),
            _ if !wins.is_empty() => wins,
            // The lapse avoids the blocks, so that luck adds nothing to the 2 in 3.
            Self::Ash if threatened && rng.chance(1, 3) => (moves - blocks).or(moves),
            _ if threatened => blocks,
            Self::Ash if rng.chance(1, 2) => moves,
            Self::Rook if rng.chance(1, 4) => moves
                .filter(|square| solver::move_value(position, square) != Value::Loss(2))
                .or(moves),
            Self::Ash | Self::Rook => solver::best_moves(position),
            Self::Queen => traps::best_traps(position),
        }
    }
}

impl Bot for Player {
    fn choose(&mut self, position: Position, rng: &mut Rng) -> Option<Square> {
        let candidates = self.candidates(position, rng);
        rng.pick(candidates)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&capitalised(self.name()))
    }
}
