//! Positions, which are named by their boards or by their moves.

use std::mem;

use super::{
    board::{Reader, Symbols},
    found::{Assumption, GameReading, Note, Problem, ReadError, Reading, only},
    games::GameReader,
    moves::read_game,
};
use crate::{
    common::Mark,
    reading::{self, Columns, LIMIT, Numbering, Origin, Slip},
    three::{
        Board, Game, Rules,
        check::{NoGame, game_reaching},
    },
};

/// How much of a file is read both ways, to see whether it has boards or games.
const SAMPLE: usize = 4 * LIMIT;
/// What a line counts for at least, since each of them may be held as a game.
const LINE: usize = 64;

const FROM_ONE: Note = Note(Assumption::Squares(Numbering::FromOne));

type Read = Result<GameReading, ReadError>;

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
        let is_from_one = numbering != Some(Numbering::FromZero);
        Self {
            boards: Some((Reader::with_columns(symbols, columns), Vec::new())),
            games: Some((GameReader::new(rules, first, numbering, columns), Vec::new())),
            wanted: Wanted { rules, first, is_from_one, is_review: false },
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
        let Wanted { rules, first, is_from_one, is_review } = self.wanted;
        let words = || text.split([' ', ';']);
        let are_pairs = text.replace(' ', "").contains("[[")
            || text.contains(',') && words().count() > 1 && words().all(|two| two.len() == 3);
        let is_plain = is_from_one && !are_pairs && (is_review || text != "123456789");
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
            let (game, line) = (self.wanted.among_boards(text), self.line);
            let boards = reader.piece(if game.is_some() { "" } else { text }, ends_line);
            read.extend(boards.map(|board| self.wanted.reach(board)));
            read.extend(game.map(|game| {
                let mut notes = vec![FROM_ONE];
                let is_parted = text.trim().contains([',', ';', '\t', ' ']) && !text.contains('[');
                notes.extend(is_parted.then_some(Note(Assumption::AllMoves)));
                Ok(GameReading { game, line, label: None, notes })
            }));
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
            } else if self.wanted.prefers_games(boards, &games) {
                self.boards = None;
            } else {
                self.games = None;
            }
        }
        let boards = self.boards.iter_mut().map(|(_, read)| read);
        boards.chain(self.games.iter_mut().map(|(_, read)| read)).flat_map(mem::take).collect()
    }
}

/// What the positions are being read for.
#[derive(Clone, Copy, Debug)]
struct Wanted {
    rules: Rules,
    first: Mark,
    is_from_one: bool,
    is_review: bool,
}

impl Wanted {
    /// A line of plain moves, which the reader of boards would pass over as a title.
    fn among_boards(self, text: &str) -> Option<Game> {
        let game = read_game(text, self.rules, self.first).ok().filter(|_| self.is_from_one)?;
        let moves = game.moves().len();
        let is_row = "123456789".contains(&text.replace([' ', ','], "")) && text.len() != 2;
        // In `2,519` and `1,5 2 9` the first number may be an id.
        let bare = text.trim().trim_matches(['[', ']']);
        let gaps: Vec<_> =
            bare.split(char::is_alphanumeric).filter(|gap| !gap.is_empty()).collect();
        let is_spaced =
            moves > 3 && gaps.len() + 1 == moves && gaps.iter().all(|&it| it == gaps[0]);
        ((is_spaced || moves > 1 && text.trim().len() == moves) && !is_row).then_some(game)
    }

    /// Some game that reaches a board.
    fn reach(self, board: Result<Reading, ReadError>) -> Read {
        let reading = board?;
        let origin = Origin { line: reading.line, label: reading.label.clone() };
        let problem = match game_reaching(reading.board, self.rules, self.first) {
            Ok(game) => {
                let Reading { line, label, mut notes, .. } = reading;
                notes.extend(self.is_review.then_some(Note(Assumption::SomeOrder)));
                return Ok(GameReading { game, line, label, notes });
            }
            Err(NoGame::Unreachable) => Problem::Unreachable(reading.into()),
            Err(cause) => Problem::NeedsMoves(cause.to_string()),
        };
        Err(ReadError { origin, problem })
    }

    /// Chooses between two readings of the same text.
    fn prefers_games(self, boards: &[Read], games: &[Read]) -> bool {
        let is_board = |read: &&Read| match read {
            Ok(it) if it.notes.contains(&FROM_ONE) => false,
            // A key to the squares' numbers proves nothing.
            Ok(it) => it.game.position().board() != Board::EMPTY || boards.len() == 1,
            Err(error) => matches!(error.problem, Problem::Unreachable(_) | Problem::NeedsMoves(_)),
        };
        let (found, played) =
            (boards.iter().filter(is_board).count(), games.iter().flatten().count());
        let are_all_games = played > 0 && played == games.len();
        let has_attempt = |reads: &[Read]| reads.iter().any(|read| !is_absent(read));
        let mut errors = games.iter().filter_map(|read| read.as_ref().err());
        // A record may have both a board and moves, and then its moves say more.
        match (found, self.is_review) {
            (0, true) => true,
            (0, false) => {
                played > 0
                    || errors.any(|error| matches!(error.problem, Problem::Illegal(_)))
                    || has_attempt(games) && !has_attempt(boards)
            }
            (_, true) => {
                are_all_games || games.iter().flatten().any(|it| it.game.moves().len() > 3)
            }
            (_, false) => are_all_games && played >= found && self.rules != Rules::Classic,
        }
    }
}

/// Whether a reader found nothing that was even meant for it.
fn is_absent(read: &Read) -> bool {
    use Problem::{Log, NoBoard, NoSquares};
    read.as_ref().is_err_and(|error| {
        matches!(error.problem, NoBoard | NoSquares | Log(Slip::NoGame | Slip::NoColumns))
    })
}
