//! Positions, which are named by their boards or by their moves.

use std::mem;

use super::{
    board::Reader,
    found::{GameReading, Problem, ReadError, only},
    games::GameReader,
    moves::read_game,
    wanted::{Read, Wanted},
};
use crate::{
    common::Mark,
    reading::{self, Columns, LIMIT, Numbering, Origin, Slip, Symbols},
    three::Rules,
};

/// How much of a file is read both ways, to see whether it has boards or games.
const SAMPLE: usize = 4 * LIMIT;
/// What a line counts for at least, since each of them may be held as a game.
const LINE: usize = 64;

/// Reads text that names one position, by its board or by its moves.
///
/// A board gives some game that reaches it.
///
/// # Errors
///
/// If it names none or several, or if no game reaches its board.
pub fn read_position(text: &str, rules: Rules, first: Mark) -> Result<GameReading, ReadError> {
    PositionReader::new(rules, first, None, None, None).argument(text)
}

/// Reads a file of boards or of games, whichever it has more of.
#[derive(Clone, Debug)]
pub struct PositionReader {
    /// Each is dropped once the file is known to be of the other kind.
    boards: Option<(Reader, Vec<Read>)>,
    games: Option<(GameReader, Vec<Read>)>,
    wanted: Wanted,
    /// The lines of moves among the boards, until the kind of the file is known.
    played_on: Vec<u64>,
    line: u64,
    bytes: usize,
}

impl PositionReader {
    /// A reader at the start of a text.
    pub fn new(
        rules: Rules,
        first: Mark,
        numbering: Option<Numbering>,
        symbols: Option<&Symbols>,
        columns: Option<&Columns>,
    ) -> Self {
        Self {
            boards: Some((Reader::with_columns(symbols, columns).starting(first), Vec::new())),
            games: Some((GameReader::new(rules, first, numbering, columns), Vec::new())),
            wanted: Wanted { rules, first, numbering, is_review: false },
            played_on: Vec::new(),
            line: 1,
            bytes: 0,
        }
    }

    /// Prefers games, and notes that the moves to a board are made up.
    #[must_use]
    pub fn for_review(self) -> Self {
        Self { wanted: Wanted { is_review: true, ..self.wanted }, ..self }
    }

    /// Reads a position that was typed as an argument. Plain squares count from 1 unless told.
    ///
    /// # Errors
    ///
    /// As [`read_position`].
    pub fn argument(self, text: &str) -> Read {
        let Wanted { rules, first, numbering, is_review } = self.wanted;
        let words = || text.split([' ', ';']);
        let are_pairs = text.replace(' ', "").contains("[[")
            || text.contains(',') && words().count() > 1 && words().all(|two| two.len() == 3);
        let is_plain = numbering != Some(Numbering::FromZero)
            && !are_pairs
            && (is_review || text != "123456789");
        let cause = match read_game(text, rules, first) {
            Ok(game) if is_plain => {
                return Ok(GameReading { game, line: 1, label: None, notes: Vec::new() });
            }
            plain => plain.err().filter(|_| is_review && text.starts_with(char::is_numeric)),
        };
        let read = only(text, "position", |text| self.all(text), |reading| reading.line);
        read.map_err(|error| match (&error.problem, cause) {
            (Problem::Log(Slip::NotAMove(_)), Some(cause)) => {
                ReadError { problem: Problem::Moves(cause), ..error }
            }
            _ => error,
        })
    }

    /// Takes a line, or a piece of one that is longer than the limit, and gives what that settles.
    pub fn piece(&mut self, text: &str, ends_line: bool) -> Vec<Read> {
        if let Some((reader, read)) = &mut self.games {
            read.extend(reader.piece(text, ends_line));
        }
        if let Some((reader, read)) = &mut self.boards {
            let game = self.wanted.among_boards(self.line, text);
            let boards = reader.piece(if game.is_some() { "" } else { text }, ends_line);
            read.extend(boards.map(|board| self.wanted.reach(board)));
            self.played_on.extend((game.is_some() && self.games.is_some()).then_some(self.line));
            read.extend(game);
        }
        self.line += u64::from(ends_line);
        self.bytes += text.len().max(LINE);
        match (&self.boards, &self.games) {
            (Some(_), Some(_)) if self.bytes < SAMPLE => Vec::new(),
            _ => self.settled(),
        }
    }

    /// Gives the positions so far, for when more lines are slow to come.
    pub fn pause(&mut self) -> Vec<Read> {
        if let Some((reader, read)) = &mut self.games {
            read.extend(reader.pause());
        }
        if let Some((reader, read)) = &mut self.boards {
            read.extend(reader.pause().map(|board| self.wanted.reach(board)));
        }
        self.settled()
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(&mut self) -> Vec<Read> {
        if let Some((reader, read)) = &mut self.games {
            read.extend(reader.finish());
        }
        if let Some((reader, read)) = &mut self.boards {
            // A text with no board is no error if it had lines of moves.
            let has_answered = !read.is_empty() || self.games.is_none();
            let none = ReadError { origin: Origin::at(1), problem: Problem::NoBoard };
            let boards = mem::replace(reader, Reader::new(None)).finish();
            let boards = boards.filter(|it| !has_answered || it.as_ref().err() != Some(&none));
            read.extend(boards.map(|board| self.wanted.reach(board)));
        }
        self.settled()
    }

    fn all(mut self, text: &str) -> Vec<Read> {
        let mut all: Vec<Read> =
            reading::lines(text).flat_map(|line| self.piece(line, true)).collect();
        all.extend(self.finish());
        all
    }

    fn settled(&mut self) -> Vec<Read> {
        if let (Some((_, boards)), Some((reader, games))) = (&self.boards, &self.games) {
            // Games may still be waiting for their numbering.
            let games = [games.clone(), reader.clone().pause()].concat();
            if boards.is_empty() && games.is_empty() {
                self.bytes = 0;
            } else if self.wanted.prefers_games(boards, &games, &self.played_on) {
                self.boards = None;
            } else {
                self.games = None;
            }
        }
        let boards = self.boards.iter_mut().map(|(_, read)| read);
        boards.chain(self.games.iter_mut().map(|(_, read)| read)).flat_map(mem::take).collect()
    }
}
