//! The bot protocol's question, `BOARD MARK MOVES`, whatever the game.

use super::{Mark, Ruled};

/// The parts of a question disagree, or leave nothing to ask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum Mismatch<Board> {
    #[error("with X starting, those moves make the board {0}: send that board, or other moves")]
    OtherBoard(Board),
    #[error("after those moves it is {0}'s turn: send {0} as the mark")]
    OtherTurn(Mark),
    #[error("that game is over: ask about one that has a move left")]
    GameOver,
}

/// The board, the mark and the moves, if the line has all three.
pub fn split(line: &str) -> Option<(&str, Mark, String)> {
    let mut fields = line.split_whitespace();
    let (board, mark) = (fields.next()?, Mark::from_name(fields.next()?)?);
    let moves = fields.collect::<Vec<_>>().join(" ");
    (!moves.is_empty()).then_some((board, mark, moves))
}

/// The game that a question's moves make, if its board and mark agree.
pub fn confirm<S: Ruled>(game: S, board: S::Board, mark: Mark) -> Result<S, Mismatch<S::Board>> {
    if game.board() != board {
        Err(Mismatch::OtherBoard(game.board()))
    } else if game.is_over() {
        Err(Mismatch::GameOver)
    } else if game.turn() != mark {
        Err(Mismatch::OtherTurn(game.turn()))
    } else {
        Ok(game)
    }
}
