use crate::{
    common::{Mark, words::excerpt},
    three::{Game, ReplayError, Rules, Square},
};

/// A list of moves could not be made into a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something in it is not a square.
    #[error("move {ply} (\"{text}\") is not a square: use 1 to 9, or R1C1 to R3C3")]
    #[non_exhaustive]
    NotASquare {
        /// Which move, counting from 1.
        ply: usize,
        /// What stands there, cut short if it is long.
        text: String,
    },
    /// It was read, but breaks the rules.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
}

/// Reads a game from its squares in order: `1259`, `1 2 5 9`, `1,2,5,9` or `R1C1 R1C2 R2C2 R3C3`.
///
/// Case does not matter. No moves at all, or a lone `-`, is the empty board.
///
/// # Errors
///
/// At the first move that is not a square, or else the first that is illegal.
pub fn read_game(text: &str, rules: Rules, first: Mark) -> Result<Game, MovesError> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    // One move past the limit is enough to show that a list is too long.
    while !rest.is_empty() && moves.len() <= rules.ply_limit().into() {
        let Some((square, length)) = leading_square(rest) else {
            let text = excerpt(rest.split(is_separator).next().unwrap_or(rest), 12);
            return Err(MovesError::NotASquare { ply: moves.len() + 1, text });
        };
        moves.push(square);
        rest = rest[length..].trim_start_matches(is_separator);
    }
    Ok(Game::replay(rules, first, &moves)?)
}

/// Reads text that names exactly one square.
pub fn read_square(text: &str) -> Option<Square> {
    let text = text.trim_matches(is_separator);
    leading_square(text).and_then(|(square, length)| (length == text.len()).then_some(square))
}

/// The square that the text starts with, and how many bytes spell it.
fn leading_square(text: &str) -> Option<(Square, usize)> {
    let digit = |byte: &u8| byte.wrapping_sub(b'0');
    match text.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column, ..] => {
            Some((Square::at(digit(row), digit(column))?, 4))
        }
        [number, ..] => Some((Square::new(digit(number))?, 1)),
        [] => None,
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '-' | '[' | ']' | '\u{feff}')
}
