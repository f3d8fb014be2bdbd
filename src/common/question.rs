//! The bot protocol's question, `BOARD MARK MOVES`, whatever the game.

use super::{
    Mark,
    game::{Misread, NoGame, Playable, Ruled, Taught},
};

/// Why a line is no question.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum QuestionError<R: Playable> {
    #[error("a question is BOARD MARK MOVES, such as {} X - to start", R::Board::default())]
    Shape,
    #[error("a board is {0}")]
    Board(&'static str),
    #[error(transparent)]
    Moves(#[from] Misread),
    #[error(transparent)]
    NoGame(#[from] NoGame),
    #[error("with X starting, those moves make the board {0}: send that board, or other moves")]
    OtherBoard(R::Board),
    #[error("after those moves it is {0}'s turn: send {0} as the mark")]
    OtherTurn(Mark),
    #[error("that game is over: ask about one that has a move left")]
    GameOver,
    #[error("that is a question about {0}: use --rules {name}", name = .0.name())]
    OtherRules(R),
}

type Read<R> = Result<<R as Playable>::Game, QuestionError<R>>;

/// `BOARD MARK MOVES`, for a game that X started.
pub fn question(game: &impl Ruled) -> String {
    let moves = if game.moves().is_empty() { "-".into() } else { game.to_string() };
    format!("{} {} {moves}", game.board(), game.turn())
}

/// The game that a question asks about. The moves make it, and the board and mark must agree.
pub fn read_question<R: Playable<Game: Taught>>(line: &str, rules: R) -> Read<R> {
    read_under(line, rules).map_err(|error| {
        let fitting = R::EVERY.iter().find(|&&other| read_under(line, other).is_ok());
        match fitting {
            Some(&other) if !matches!(error, QuestionError::NoGame(_)) => {
                QuestionError::OtherRules(other)
            }
            _ => error,
        }
    })
}

/// The board, the mark and the moves, if the line has all three.
pub fn split(line: &str) -> Option<(&str, Mark, String)> {
    let mut fields = line.split_whitespace();
    let (board, mark) = (fields.next()?, Mark::from_name(fields.next()?)?);
    let moves = fields.collect::<Vec<_>>().join(" ");
    (!moves.is_empty()).then_some((board, mark, moves))
}

fn read_under<R: Playable<Game: Taught>>(line: &str, rules: R) -> Read<R> {
    let parse = |board: &str| board.parse().map_err(|_| QuestionError::Board(R::Game::BOARD_FORM));
    if let Some((board, mark, moves)) = split(line) {
        let board = parse(board)?;
        return confirm(rules.read_game(&moves, Mark::X)?, board, Some(mark));
    }
    let (board, mark) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [board] => (board.parse().map_err(|_| QuestionError::Shape)?, None),
        [board, mark] => (parse(board)?, Some(Mark::from_name(mark).ok_or(QuestionError::Shape)?)),
        _ => return Err(QuestionError::Shape),
    };
    // With no moves to go by, X started if it can have.
    let started_by = |first| confirm(rules.new_game(first).reaching(board)?, board, mark);
    started_by(Mark::X).or_else(|error| started_by(Mark::O).map_err(|_| error))
}

/// The game, if it has a move left and the question's board and mark agree with it.
fn confirm<R: Playable>(game: R::Game, board: R::Board, mark: Option<Mark>) -> Read<R> {
    if game.board() != board {
        Err(QuestionError::OtherBoard(game.board()))
    } else if game.is_over() {
        Err(QuestionError::GameOver)
    } else if mark == Some(!game.turn()) {
        Err(QuestionError::OtherTurn(game.turn()))
    } else {
        Ok(game)
    }
}
