//! What the reader hands back.

use super::{
    note::Note,
    problem::{Problem, ReadError, Remedy},
};
use crate::common::{
    Mark,
    game::{NoGame, Playable, Ruled, Taught},
};

/// A board or a game, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Ruled> {
    pub subject: Subject<G>,
    pub rules: G::Rules,
    /// Who started: as the record says, or else as the options do.
    pub first: Mark,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Q1`, `Game 2` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on.
    pub notes: Vec<Note>,
    pub answer: Option<Answer<G::Move>>,
}

/// How a position was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject<G: Ruled> {
    Game(G),
    /// By its marks, which no game may reach.
    Board(G::Board),
}

/// What someone answered in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<Move> {
    pub text: String,
    /// The one move that it names if numbers start from 0, and if they start from 1.
    pub choices: [Option<Move>; 2],
}

impl<G: Taught> Record<G> {
    pub fn board(&self) -> G::Board {
        match &self.subject {
            Subject::Game(game) => game.board(),
            Subject::Board(board) => *board,
        }
    }

    /// The game that was read, or else one that reaches the board.
    pub fn game(&self) -> Result<G, ReadError> {
        let reached = match &self.subject {
            Subject::Game(game) => Ok(game.clone()),
            Subject::Board(board) => self.rules.new_game(self.first).reaching(*board),
        };
        reached.map_err(|cause| match cause {
            NoGame::Unreachable => self.error(format!(
                "no game reaches the board {:#}: check it to see why",
                self.board()
            )),
            NoGame::AgesUnknown => {
                Remedy::Moves.mends(cause.to_string()).at(self.line, self.label.clone())
            }
        })
    }

    pub fn error(&self, cause: String) -> ReadError {
        Problem::from(cause).at(self.line, self.label.clone())
    }
}
