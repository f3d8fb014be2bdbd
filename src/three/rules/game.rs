use std::{collections::HashSet, fmt};

use super::{Board, IllegalMove, Position, Rules, Square};
use crate::common::{Mark, Outcome, State};

/// A position together with the moves that led to it. It prints as those moves: `12597`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    first: Mark,
    moves: Vec<Square>,
    position: Position,
}

/// One move of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which it was played.
    pub before: Position,
    /// Where the mark went.
    pub square: Square,
    /// The position that it made.
    pub after: Position,
}

/// A list of moves breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {ply} ({mark} on {square}) is illegal: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side whose turn it was.
    pub mark: Mark,
    /// Where it tried to play.
    pub square: Square,
    /// The rule that it breaks.
    pub cause: IllegalMove,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(rules: Rules, first: Mark) -> Self {
        Self { first, moves: Vec::new(), position: Position::new(rules, first) }
    }

    /// The game that these moves make.
    ///
    /// # Errors
    ///
    /// At the first illegal move.
    pub fn replay(rules: Rules, first: Mark, moves: &[Square]) -> Result<Self, ReplayError> {
        let mut game = Self::new(rules, first);
        for &square in moves {
            let (ply, mark) = (game.position.ply() + 1, game.position.turn());
            game.play(square).map_err(|cause| ReplayError { ply, mark, square, cause })?;
        }
        Ok(game)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// The game as it stood after this many plies, or all of it if it is shorter.
    #[must_use]
    pub fn up_to(&self, plies: usize) -> Self {
        let moves: Vec<Square> = self.moves.iter().copied().take(plies).collect();
        let position = moves.iter().copied().fold(self.start(), Position::after);
        Self { first: self.first, moves, position }
    }

    /// The position now.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The side that started.
    pub const fn first(&self) -> Mark {
        self.first
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The squares played, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Each move, with the positions on either side of it.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.moves.iter().scan(self.start(), |position, &square| {
            let before = std::mem::replace(position, position.after(square));
            Some(Turn { before, square, after: *position })
        })
    }

    fn start(&self) -> Position {
        Position::new(self.rules(), self.first)
    }
}

impl State for Game {
    type Move = Square;
    type Board = Board;
    type Illegal = IllegalMove;

    fn first(&self) -> Mark {
        self.first
    }

    fn moves(&self) -> &[Square] {
        &self.moves
    }

    fn board(&self) -> Board {
        self.position.board()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn play(&mut self, choice: Square) -> Result<(), IllegalMove> {
        Self::play(self, choice)
    }

    fn up_to(&self, plies: usize) -> Self {
        Self::up_to(self, plies)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|square| write!(f, "{square}"))
    }
}

/// One shortest game to each position that X can start, shortest first.
///
/// A Vanishing position is its marks in age order and the side to move, whatever the ply count.
pub fn every_position(rules: Rules) -> Vec<Game> {
    let mut games = vec![Game::new(rules, Mark::X)];
    let mut seen = HashSet::new();
    let mut expanded = 0;
    while let Some(game) = games.get(expanded).cloned() {
        for square in game.position.moves() {
            let position = game.position.after(square);
            if seen.insert(position.identity()) {
                let moves = [game.moves(), &[square]].concat();
                games.push(Game { first: game.first, moves, position });
            }
        }
        expanded += 1;
    }
    games
}
