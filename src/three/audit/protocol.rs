//! The lines that pass between the audit and a bot.

use crate::{
    common::{
        Mark,
        question::{Mismatch, confirm, split},
    },
    three::{
        Board, Game, ParseBoardError, Rules, Square,
        check::{NoGame, game_reaching},
        notation::{MovesError, read_game},
    },
};

/// Why a line is no question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum QuestionError {
    #[error("a question is BOARD MARK MOVES, such as XO..X...O X 1259, or ......... X - to start")]
    Shape,
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    #[error(transparent)]
    Moves(#[from] MovesError),
    #[error(transparent)]
    Mismatch(#[from] Mismatch<Board>),
    #[error(transparent)]
    NoGame(#[from] NoGame),
    #[error("that is a question about {0}: use --rules {name}", name = .0.name())]
    OtherRules(Rules),
}

/// `BOARD MARK MOVES`, for a game that X started.
pub fn question(game: &Game) -> String {
    let position = game.position();
    let moves = if game.moves().is_empty() { "-".into() } else { game.to_string() };
    format!("{} {} {moves}", position.board(), position.turn())
}

/// The game that a question asks about. The moves make it, and the board and mark must agree.
pub fn read_question(line: &str, rules: Rules) -> Result<Game, QuestionError> {
    read_under(line, rules).map_err(|error| {
        if matches!(error, QuestionError::NoGame(_)) {
            return error;
        }
        let fitting = Rules::ALL.iter().find(|&&other| read_under(line, other).is_ok());
        fitting.map_or(error, |&other| QuestionError::OtherRules(other))
    })
}

fn read_under(line: &str, rules: Rules) -> Result<Game, QuestionError> {
    let Some((board, mark, moves)) = split(line) else { return read_without_moves(line, rules) };
    let board = board.parse()?;
    Ok(confirm(read_game(&moves, rules, Mark::X)?, board, mark)?)
}

/// A Classic board says all that matters. With no mark either, X started if it can have.
fn read_without_moves(line: &str, rules: Rules) -> Result<Game, QuestionError> {
    let (board, mark) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [board] => (board.parse().map_err(|_| QuestionError::Shape)?, None),
        [board, mark] => (board.parse()?, Some(Mark::from_name(mark).ok_or(QuestionError::Shape)?)),
        _ => return Err(QuestionError::Shape),
    };
    let started_by = |first| {
        let game = game_reaching(board, rules, first)?;
        let mark = mark.unwrap_or(game.position().turn());
        Ok(confirm(game, board, mark)?)
    };
    started_by(Mark::X).or_else(|error| started_by(Mark::O).map_err(|_| error))
}

/// The square that a line names with a single digit, however it is padded.
pub fn read_answer(line: &str) -> Option<Square> {
    match line.trim().as_bytes() {
        [digit] => Square::new(digit.wrapping_sub(b'0')),
        _ => None,
    }
}
