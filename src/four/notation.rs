//! One game or one board, in our own notation.

use crate::{
    common::{Mark, words::excerpt},
    four::rules::{Board, Column, Game, ParseBoardError, ReplayError},
};

/// A list of moves could not be made into a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something in it is not a column.
    #[error("move {ply} (\"{text}\") is not a column: use 1 to 7")]
    #[non_exhaustive]
    NotAColumn {
        /// Which move, counting from 1.
        ply: usize,
        /// What stands there, cut short if it is long.
        text: String,
    },
    /// It was read, but breaks the rules.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
}

/// Reads a game from its columns in order: `4453`, `4 4 5 3` or `4,4,5,3`.
///
/// No moves at all, or a lone `-`, is the empty board. A `-` may part two digits, but `-2` is no move.
///
/// # Errors
///
/// At the first move that is not a column, or else the first that is illegal.
pub fn read_game(text: &str, first: Mark) -> Result<Game, MovesError> {
    let is_dash = |at: usize| {
        let sides = [text[..at].chars().next_back(), text[at + 1..].chars().next()];
        sides.iter().all(|side| side.is_some_and(|c| c.is_ascii_digit()))
            || sides.iter().all(|side| side.is_none_or(is_separator))
    };
    let symbols =
        text.char_indices().filter(|&(at, c)| !(is_separator(c) || c == '-' && is_dash(at)));
    // One move more than a board holds is enough to show that a list is too long.
    let moves = symbols.zip(1..=43).map(|((at, symbol), ply)| {
        symbol.to_digit(10).and_then(|number| Column::new(number as u8)).ok_or_else(|| {
            let word = text[at..].split(is_separator).next().unwrap_or_default();
            let length = if symbol.is_ascii_digit() { 1 } else { word.len() };
            MovesError::NotAColumn { ply, text: excerpt(&word[..length], 12) }
        })
    });
    Ok(Game::replay(first, &moves.collect::<Result<Vec<_>, _>>()?)?)
}

/// Reads text that names exactly one column, by its number or by its letter.
#[doc(hidden)]
pub fn read_column(text: &str) -> Option<Column> {
    match text.trim_matches(is_separator).to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'g'] => Column::new(letter - b'a' + 1),
        [digit] => Column::new(digit.wrapping_sub(b'0')),
        _ => None,
    }
}

/// Reads a board from 42 of `X`, `O` and `.`, by rows from the top. Case does not matter, and
/// `/`, spaces or line ends may part the rows.
///
/// # Errors
///
/// If the text is anything else.
pub fn read_board(text: &str) -> Result<Board, ParseBoardError> {
    text.split_whitespace().collect::<Vec<_>>().join("/").parse()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']' | '\u{feff}')
}
