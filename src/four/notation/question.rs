//! The bot protocol's question.

use super::plain::{MovesError, read_board, read_game};
use crate::{
    common::{
        Mark,
        question::{Mismatch, confirm, split},
    },
    four::rules::{Board, Game, ParseBoardError},
};

/// Why a line is no question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum QuestionError {
    #[error("a question is BOARD MARK MOVES, such as {} X - to start", Board::EMPTY)]
    Shape,
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error(transparent)]
    Mismatch(#[from] Mismatch<Board>),
}

/// The game that a question asks about. The moves make it, and the board and mark must agree.
pub fn read_question(line: &str) -> Result<Game, QuestionError> {
    let (board, mark, moves) = split(line).ok_or(QuestionError::Shape)?;
    let board = read_board(board)?;
    Ok(confirm(read_game(&moves, Mark::X)?, board, mark)?)
}
