//! The lines that pass between the audit and a bot.

use crate::{
    common::Mark,
    three::{
        Board, Game, ParseBoardError, Rules, Square,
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
    #[error("with X starting, those moves make the board {0}: send that board, or other moves")]
    OtherBoard(Board),
    #[error("after those moves it is {0}'s turn: send {0} as the mark")]
    OtherTurn(Mark),
    #[error("that game is over: ask about one that has a move left")]
    GameOver,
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
        let fitting = Rules::ALL.iter().find(|&&other| read_under(line, other).is_ok());
        fitting.map_or(error, |&other| QuestionError::OtherRules(other))
    })
}

fn read_under(line: &str, rules: Rules) -> Result<Game, QuestionError> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [board, mark, moves @ ..] = &fields[..] else { return Err(QuestionError::Shape) };
    let mark = Mark::from_name(mark).filter(|_| !moves.is_empty()).ok_or(QuestionError::Shape)?;
    let board: Board = board.parse()?;
    let game = read_game(&moves.join(" "), rules, Mark::X)?;
    let position = game.position();
    match position.next() {
        _ if position.board() != board => Err(QuestionError::OtherBoard(position.board())),
        None => Err(QuestionError::GameOver),
        Some(next) if next != mark => Err(QuestionError::OtherTurn(next)),
        Some(_) => Ok(game),
    }
}

/// The square that a line names with a single digit, however it is padded.
pub fn read_answer(line: &str) -> Option<Square> {
    match line.trim().as_bytes() {
        [digit] => Square::new(digit.wrapping_sub(b'0')),
        _ => None,
    }
}
