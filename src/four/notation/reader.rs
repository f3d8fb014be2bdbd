//! Reads a file of games and boards, and settles where the numbers of its columns start.

use std::mem;

use super::{
    cells::SHAPE,
    entries::{Entry, WORD},
    found::{Found, Problem, Read, Reading, Subject, Wanted, read_at},
    grid::Strip,
    plain::{before_score, read_game},
    sheet::Sheet,
    spelling::NO_ROW,
};
use crate::{
    common::Mark,
    four::rules::{Column, Game},
    reading::{self, Alphabet, Columns, Logged, Numbering, Origin, Place, Records, Said, Vote},
};

/// Reads any number of games and boards in a fixed amount of memory, with an error for each
/// attempt at one that fails.
#[derive(Clone, Debug)]
pub struct Reader {
    records: Records,
    sheet: Sheet,
    first: Mark,
    vote: Vote,
    /// Whether any game has been in numbers.
    has_numbers: bool,
    has_answered: bool,
}

impl Reader {
    /// A reader at the start of a text. `first` holds where the text does not say, and `symbols`
    /// stand for X, O and an empty place.
    pub fn new(
        wanted: Wanted,
        first: Mark,
        numbering: Option<Numbering>,
        symbols: Option<&[String; 3]>,
        columns: Option<&Columns>,
    ) -> Self {
        let sheet = Sheet::new(wanted, Alphabet::new(&SHAPE, symbols), columns);
        let (records, vote) =
            (Records::new(columns), Vote::new(numbering, |_| Column::ALL.len() as u8));
        Self { records, sheet, first, vote, has_numbers: false, has_answered: false }
    }

    /// Reads the one position that was typed as an argument. Plain columns count from 1 unless told.
    pub fn argument(mut self, text: &str) -> Read {
        let is_plain = self.vote.numbering != Some(Numbering::FromZero)
            && self.sheet.entries.wanted != Wanted::Boards
            && !text.trim().contains('\n')
            && before_score(text).is_none()
            && !Strip::cut(text, &self.sheet.alphabet).is_board_like();
        if let Some(game) = read_game(text, self.first).ok().filter(|_| is_plain) {
            return read_at(Origin::at(1), Ok((Subject::Game(game), Vec::new())));
        }
        let mut all = self.all(text).into_iter();
        match (all.next(), all.next()) {
            (Some(Ok(_)), Some(second)) => read_at(Origin::at(second?.line), Err(Problem::Second)),
            (only, _) => only.unwrap_or_else(|| self.nothing()),
        }
    }

    /// Reads a whole text.
    pub fn all(&mut self, text: &str) -> Vec<Read> {
        let mut all: Vec<Read> =
            reading::lines(text).flat_map(|line| self.piece(line, true)).collect();
        all.extend(self.finish());
        all
    }

    /// Takes a line, or a piece of one that is longer than the limit, and gives what that settles.
    pub fn piece(&mut self, text: &str, ends_line: bool) -> Vec<Read> {
        self.records.take(text, ends_line, &mut self.sheet);
        let entries = &self.sheet.entries.all;
        let waits = |entry: &Entry| match entry {
            Entry::Logged(game, notes) => game.is_numbered() || notes.iter().any(|it| it == WORD),
            Entry::Settled(..) => false,
        };
        let is_due = self.vote.is_due(entries.len(), games(entries)) || !entries.iter().any(waits);
        if is_due { self.answers() } else { Vec::new() }
    }

    /// Gives the records so far, for when more lines are slow to come.
    pub fn pause(&mut self) -> Vec<Read> {
        self.records.pause(&mut self.sheet);
        self.sheet.pause();
        self.answers()
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(&mut self) -> Vec<Read> {
        self.records.finish(&mut self.sheet);
        self.sheet.finish();
        let answers = self.answers();
        if self.has_answered { answers } else { vec![self.nothing()] }
    }

    fn nothing(&self) -> Read {
        read_at(Origin::at(1), Err(Problem::nothing(self.sheet.entries.wanted)))
    }

    fn answers(&mut self) -> Vec<Read> {
        let entries = mem::take(&mut self.sheet.entries.all);
        if self.vote.is_tied(games(&entries)) {
            self.vote.numbering = Some(Numbering::FromOne);
        }
        self.has_numbers |= games(&entries).any(Logged::is_numbered);
        self.has_answered |= !entries.is_empty();
        let answer = |entry| match entry {
            Entry::Settled(origin, found) => {
                let said = origin.said;
                read_at(origin, found).map(|reading| self.heed(said, reading))
            }
            Entry::Logged(game, notes) => read_at(game.origin.clone(), self.replay(game, notes)),
        };
        entries.into_iter().map(answer).collect()
    }

    /// Takes who started from the words beside a board.
    fn heed(&self, said: Option<Said>, mut reading: Reading) -> Reading {
        let board = reading.subject.board();
        reading.first = said.and_then(|said| said.starter(|mark| board.places(mark).len()));
        if let Some(said @ Said::ToMove(_)) = said.filter(|_| reading.first != Some(self.first)) {
            reading.notes.push(said.note(reading.first));
        }
        reading
    }

    fn replay(&self, logged: Logged, mut notes: Vec<String>) -> Found {
        let (wanted, is_numbered) = (self.sheet.entries.wanted, logged.is_numbered());
        let from = self.vote.numbering.filter(|_| is_numbered).unwrap_or(Numbering::FromOne);
        let places = logged.moves.map_err(|slip| Problem::of(slip, wanted))?;
        if wanted == Wanted::Boards {
            return Err(Problem::NotABoard);
        } else if self.has_numbers && notes.iter().any(|note| note == WORD) {
            return Err(Problem::Word);
        } else if let Some(rules) = logged.rules.filter(|name| !name.eq_ignore_ascii_case("four")) {
            return Err(Problem::Rules(rules));
        }
        let columns = (1..).zip(&places).map(|(ply, &place)| column(ply, place, from));
        let game = Game::replay(
            logged.first.unwrap_or(self.first),
            &columns.collect::<Result<Vec<_>, _>>()?,
        )?;
        for (turn, place) in game.turns().zip(&places) {
            if let (Place::Lettered(row, _), Some(landing)) =
                (*place, turn.before.landing(turn.column))
                && ![NO_ROW, landing.row()].contains(&row)
            {
                return Err(Problem::OtherRow(
                    turn.after.ply().into(),
                    place.to_string(),
                    landing.row(),
                ));
            }
        }
        if matches!(places.first(), Some(Place::Lettered(..))) {
            notes.push("letters were read as columns, with a on the left".into());
        } else if is_numbered && !self.vote.is_given {
            notes.push(format!("columns were read as numbered from {from}"));
        }
        Ok((Subject::Game(game), notes))
    }
}

fn games(entries: &[Entry]) -> impl Iterator<Item = &Logged> + Clone {
    entries
        .iter()
        .filter_map(|entry| if let Entry::Logged(game, _) = entry { Some(game) } else { None })
}

fn column(ply: usize, place: Place, from: Numbering) -> Result<Column, Problem> {
    let column = match place {
        Place::Number(number) => Column::new(number + 1 - from as u8),
        Place::Lettered(_, number) => Column::new(number),
        Place::Pair(..) | Place::Named(..) => None,
    };
    column.ok_or_else(|| match place {
        Place::Number(0 | 7) => Problem::Numbering(ply, place.to_string(), from),
        _ => Problem::NotAColumn(ply, place.to_string()),
    })
}
