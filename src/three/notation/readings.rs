//! The reader of files, with the 3 by 3 games' own types.

use crate::{
    common::Mark,
    reading::{self, Note, Numbering, Options, ReadError, Symbols, Wanted},
    three::rules::{Board, Game, Rules},
};

/// A board, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Q1`, `(b)` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on. Show them beside the board.
    pub notes: Vec<Note>,
}

/// A game, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameReading {
    /// The game.
    pub game: Game,
    /// The line on which it starts, counting from 1.
    pub line: u64,
    /// What the text calls it, such as `Game 2` or a row's id.
    pub label: Option<String>,
    /// Each assumption that the reading rests on. Show them beside the game.
    pub notes: Vec<Note>,
}

/// Reads text that holds exactly one board, in any of the ways that people write one.
///
/// # Errors
///
/// If it holds no board, more than one, or text that was meant for a board but makes none.
pub fn read_board(text: &str, symbols: Option<&Symbols>) -> Result<Reading, ReadError> {
    as_board(reading::read_one(text, Rules::Classic, for_boards(symbols)))
}

/// Reads every board in a text, in order, with an error for each attempt at one that fails.
///
/// Titles and comments are passed over. Text with nothing else in it gives one error.
pub fn read_boards(text: &str, symbols: Option<&Symbols>) -> Vec<Result<Reading, ReadError>> {
    reading::read_all(text, Rules::Classic, for_boards(symbols))
        .0
        .into_iter()
        .map(as_board)
        .collect()
}

/// Reads every game in a text, in order, with an error for each attempt at one that fails.
///
/// `rules` and `first` hold where the text does not say. Without a `numbering`, one is chosen for
/// the whole text and stated in a note. Text with no game in it gives one error.
pub fn read_games(
    text: &str,
    rules: Rules,
    first: Mark,
    numbering: Option<Numbering>,
) -> Vec<Result<GameReading, ReadError>> {
    let options = Options { numbering, ..Options::new(Wanted::Games, first) };
    let all = reading::read_all(text, rules, options).0.into_iter();
    all.map(as_game).collect()
}

/// Reads text that names one position, by its board or by its moves.
///
/// A board gives some game that reaches it.
///
/// # Errors
///
/// If it names none or several, or if no game reaches its board.
pub fn read_position(text: &str, rules: Rules, first: Mark) -> Result<GameReading, ReadError> {
    as_game(reading::read_one(text, rules, Options::new(Wanted::Positions, first)))
}

/// Reads any number of boards in a fixed amount of memory, as [`read_boards`] would.
#[derive(Clone, Debug)]
pub struct Reader(reading::Reader<Game>);

impl Reader {
    /// The most bytes that a line may have, unless it is JSON.
    pub const LIMIT: usize = reading::LIMIT;

    /// A reader at the start of a text.
    pub fn new(symbols: Option<&Symbols>) -> Self {
        Self(reading::Reader::new(Rules::Classic, for_boards(symbols)))
    }

    /// Takes the next line, without its line end, and gives whatever that settles.
    ///
    /// A grid is settled by the first line after it that is no part of one.
    pub fn line(
        &mut self,
        text: &str,
    ) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        for mut rest in [text, "\n"] {
            while !rest.is_empty() {
                rest = self.0.push(rest);
            }
        }
        self.0.by_ref().map(as_board)
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(mut self) -> impl Iterator<Item = Result<Reading, ReadError>> {
        self.0.finish();
        self.0.map(as_board)
    }
}

fn for_boards(symbols: Option<&Symbols>) -> Options {
    Options { symbols: symbols.cloned(), ..Options::new(Wanted::Boards, Mark::X) }
}

fn as_board(read: reading::Read<Game>) -> Result<Reading, ReadError> {
    read.map(|it| Reading { board: it.board(), line: it.line, label: it.label, notes: it.notes })
}

fn as_game(read: reading::Read<Game>) -> Result<GameReading, ReadError> {
    let record = read?;
    Ok(GameReading {
        game: record.game()?,
        line: record.line,
        label: record.label,
        notes: record.notes,
    })
}
