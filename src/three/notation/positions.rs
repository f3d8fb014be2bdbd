//! Positions, which are named by their boards or by their moves.

use super::{
    board::{Reader, Symbols},
    found::{Assumption, GameReading, Note, Problem, ReadError, Reading},
    games::GameReader,
    moves::read_game,
};
use crate::{
    common::Mark,
    reading::{self, Columns, Fault, LIMIT, Numbering, Origin, Slip},
    three::{
        Board, Rules,
        check::{NoGame, game_reaching},
    },
};

/// How much of a file is read both ways, to see whether it has boards or games.
const SAMPLE: usize = 4 * LIMIT;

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
    rules: Rules,
    first: Mark,
    line: u64,
    bytes: usize,
    is_from_one: bool,
    is_for_review: bool,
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
            boards: Some((Reader::with_columns(symbols, columns), Vec::new())),
            games: Some((GameReader::new(rules, first, numbering, columns), Vec::new())),
            rules,
            first,
            line: 1,
            bytes: 0,
            is_from_one: numbering != Some(Numbering::FromZero),
            is_for_review: false,
        }
    }

    /// Prefers games, and notes that the moves to a board are made up.
    #[must_use]
    pub fn for_review(self) -> Self {
        Self { is_for_review: true, ..self }
    }

    /// Reads a position that was typed as an argument. Plain squares count from 1 unless told.
    ///
    /// # Errors
    ///
    /// As [`read_position`].
    pub fn argument(self, text: &str) -> Read {
        let is_plain = self.is_from_one
            && !text.replace(' ', "").contains("[[")
            && (self.is_for_review || text != "123456789");
        let plain = read_game(text, self.rules, self.first);
        // Squares in twos, as in `1,2 3,1`, are pairs.
        let in_twos = text.contains(',')
            && text.split([' ', ';']).count() > 1
            && text.split([' ', ';']).all(|two| two.len() == 3);
        match plain {
            Ok(game) if is_plain && !in_twos => {
                Ok(GameReading { game, line: 1, label: None, notes: Vec::new() })
            }
            Err(cause) if self.is_for_review && text.starts_with(|c: char| c.is_ascii_digit()) => {
                self.only(text).map_err(|error| match error.problem {
                    Problem::Log(Slip::NotAMove(_)) => {
                        ReadError { problem: Problem::Moves(cause), ..error }
                    }
                    _ => error,
                })
            }
            _ => self.only(text),
        }
    }

    /// Reads a whole text that should name one position.
    ///
    /// # Errors
    ///
    /// As [`read_position`].
    pub fn only(self, text: &str) -> Read {
        let error = |line, problem| ReadError { origin: Origin::at(line), problem };
        if text.len() > LIMIT {
            return Err(error(1, Fault::TooLong.into()));
        }
        let mut all = self.all(text).into_iter();
        let first = all.next().unwrap_or(Err(error(1, Problem::NoBoard)))?;
        all.next()
            .transpose()?
            .map_or(Ok(first), |second| Err(error(second.line, Problem::Second("position"))))
    }

    /// Reads a whole text.
    pub fn all(mut self, text: &str) -> Vec<Read> {
        let mut all: Vec<Read> =
            reading::lines(text).flat_map(|line| self.piece(line, true)).collect();
        all.extend(self.finish());
        all
    }

    /// Takes a line, or a piece of one that is longer than the limit, and gives what that settles.
    pub fn piece(&mut self, text: &str, ends_line: bool) -> Vec<Read> {
        let (rules, first, line) = (self.rules, self.first, self.line);
        if let Some((reader, read)) = &mut self.games {
            read.extend(reader.piece(text, ends_line));
        }
        if let Some((reader, read)) = &mut self.boards {
            // Among boards, a line of moves would be passed over as a title.
            let is_row = "123456789".contains(&text.replace([' ', ','], "")) && text.len() != 2;
            let game =
                read_game(text, rules, first).ok().filter(|game| game.moves().len() > 1 && !is_row);
            let game = game
                .filter(|game| game.moves().len() > 3 || text.trim().len() == game.moves().len());
            let boards = reader.piece(if game.is_some() { "" } else { text }, ends_line);
            read.extend(boards.map(|board| reach(board, rules, first, self.is_for_review)));
            read.extend(game.map(|game| {
                Ok(GameReading {
                    game,
                    line,
                    label: None,
                    notes: vec![Note(Assumption::Squares(Numbering::FromOne))],
                })
            }));
        }
        self.line += u64::from(ends_line);
        self.bytes += text.len() + 1;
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
            read.extend(
                reader
                    .pause()
                    .map(|board| reach(board, self.rules, self.first, self.is_for_review)),
            );
        }
        self.settled()
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(&mut self) -> Vec<Read> {
        if let Some((reader, read)) = &mut self.games {
            read.extend(reader.finish());
        }
        if let Some((reader, read)) = &mut self.boards {
            let boards = std::mem::replace(reader, Reader::new(None)).finish();
            let is_empty = read.is_empty() && self.games.is_some();
            let boards = boards.filter(|it| {
                is_empty
                    || !it.as_ref().is_err_and(|error| {
                        error.problem == Problem::NoBoard && error.origin == Origin::at(1)
                    })
            });
            read.extend(
                boards.map(|board| reach(board, self.rules, self.first, self.is_for_review)),
            );
        }
        self.settled()
    }

    fn settled(&mut self) -> Vec<Read> {
        if let (Some((_, boards)), Some((reader, games))) = (&self.boards, &self.games) {
            // Games may still be waiting for their numbering.
            let games = [games.clone(), reader.clone().pause()].concat();
            if boards.is_empty() && games.is_empty() {
                self.bytes = 0;
                return Vec::new();
            }
            if self.has_games(boards, &games) { self.boards = None } else { self.games = None }
        }
        let boards = self.boards.iter_mut().map(|(_, read)| read);
        boards.chain(self.games.iter_mut().map(|(_, read)| read)).flat_map(std::mem::take).collect()
    }

    fn has_games(&self, boards: &[Read], games: &[Read]) -> bool {
        let is_moves =
            |it: &&GameReading| it.notes.contains(&Note(Assumption::Squares(Numbering::FromOne)));
        let is_board = |read: &&Read| match read {
            // A key to the squares' numbers proves nothing.
            Ok(it) => {
                !is_moves(&it) && (it.game.position().board() != Board::EMPTY || boards.len() == 1)
            }
            Err(error) => matches!(error.problem, Problem::Unreachable(_) | Problem::NeedsMoves(_)),
        };
        let (found, played) =
            (boards.iter().filter(is_board).count(), games.iter().flatten().count());
        let ended = games.iter().flatten().filter(|it| it.game.moves().len() > 3).count();
        let is_lost = |read: &Read| {
            read.as_ref().is_err_and(|it| {
                matches!(
                    it.problem,
                    Problem::NoBoard
                        | Problem::NoSquares
                        | Problem::Log(Slip::NoGame | Slip::NoColumns)
                )
            })
        };
        let is_illegal = games
            .iter()
            .any(|it| it.as_ref().is_err_and(|it| matches!(it.problem, Problem::Illegal(_))));
        match found {
            0 => {
                played > 0
                    || boards.iter().all(is_lost)
                        && (self.is_for_review || !games.iter().all(is_lost))
                    || is_illegal
            }
            // A record may have both, and then its moves say more.
            _ => {
                self.is_for_review && ended > 0
                    || played >= found
                        && played == games.len()
                        && (self.is_for_review || self.rules != Rules::Classic)
            }
        }
    }
}

/// Some game that reaches a board.
fn reach(
    board: Result<Reading, ReadError>,
    rules: Rules,
    first: Mark,
    is_for_review: bool,
) -> Read {
    let reading = board?;
    let origin = Origin { line: reading.line, label: reading.label.clone() };
    match game_reaching(reading.board, rules, first) {
        Ok(game) => {
            let Reading { line, label, mut notes, .. } = reading;
            notes.extend(is_for_review.then_some(Note(Assumption::SomeOrder)));
            Ok(GameReading { game, line, label, notes })
        }
        Err(NoGame::Unreachable) => {
            Err(ReadError { origin, problem: Problem::Unreachable(reading.into()) })
        }
        Err(cause) => Err(ReadError { origin, problem: Problem::NeedsMoves(cause.to_string()) }),
    }
}
