//! The reader of pasted text, which is fetched apart from the pages that use it.

use noughts::{
    Mark, Rules,
    notation::{self, GameReading, PositionReader, ReadError, Reading, Symbols},
};
use wasm_split_helpers::wasm_split;

use super::lazy::Fetched;

/// Larger files are for the command line, which streams them.
const MAX_BYTES: usize = 1_000_000;

pub type Boards = Vec<Result<Reading, ReadError>>;
pub type Games = Vec<Result<GameReading, ReadError>>;

#[derive(Clone, Copy)]
pub struct Reader {
    pub boards: fn(&str, Option<&Symbols>) -> Boards,
    pub games: fn(&str, Rules, Mark) -> Games,
}

#[wasm_split(reader, fallible)]
pub fn fetch() -> Fetched<Reader> {
    Ok(Reader { boards: notation::read_boards, games })
}

/// One game or board, or else a log of games.
fn games(text: &str, rules: Rules, first: Mark) -> Games {
    let only =
        PositionReader::new(rules, first, None, None, None).for_review().argument(text.trim());
    match notation::read_games(text, rules, first, None) {
        log if log.iter().flatten().count() > 1 || only.is_err() && log.len() > 1 => log,
        _ => vec![only],
    }
}

/// Why a text is not worth reading, if it is not.
pub fn refusal(text: &str, wanted: &str, command: &str) -> Option<String> {
    if text.len() > MAX_BYTES {
        return Some(format!(
            "That is more than 1 MB of text. The command “noughts {command}” reads files of any size."
        ));
    }
    text.trim().is_empty().then(|| format!("Type or paste a {wanted} into the box first."))
}

/// What the text calls an item, or else its line.
pub fn item_name(label: Option<&str>, line: u64) -> String {
    label.map_or_else(|| format!("Line {line}"), String::from)
}
