//! The reader that is fed a line at a time.

use super::{
    apart::Apart,
    columns::{Evidence, Table},
    meaning::{Attempt, Legend},
    sheet::Sheet,
};
use crate::{
    common::Mark,
    reading::{
        self, Alphabet, Columns, Fault, Fit, Lines, Origin, Records, Row, Shape, Sink, Symbols,
        names_board,
    },
    three::notation::found::{Assumption, Note, Problem, ReadError, Reading, only},
};

const SHAPE: Shape = Shape { width: 3, size: 9, symbols: &[] };

/// Reads text that holds exactly one board, in any of the ways that people write one.
///
/// # Errors
///
/// If it holds no board, more than one, or text that was meant for a board but makes none.
pub fn read_board(text: &str, symbols: Option<&Symbols>) -> Result<Reading, ReadError> {
    only(text, "board", |text| read_boards(text, symbols), |reading| reading.line)
}

/// Reads every board in a text, in order, with an error for each attempt at one that fails.
///
/// Titles and comments are passed over. Text with nothing else in it gives one error.
pub fn read_boards(text: &str, symbols: Option<&Symbols>) -> Vec<Result<Reading, ReadError>> {
    Reader::new(symbols).all(text)
}

/// Reads any number of boards in a fixed amount of memory, as [`read_boards`] would.
#[derive(Clone, Debug)]
pub struct Reader {
    records: Records,
    boards: Boards,
    legend: Legend,
    first: Mark,
    has_answered: bool,
}

impl Reader {
    /// The most bytes that a line may have, unless it is JSON.
    pub const LIMIT: usize = reading::LIMIT;

    /// A reader at the start of a text.
    pub fn new(symbols: Option<&Symbols>) -> Self {
        Self::with_columns(symbols, None)
    }

    /// A reader that is told which columns of a table hold the boards.
    #[doc(hidden)]
    pub fn with_columns(symbols: Option<&Symbols>, columns: Option<&Columns>) -> Self {
        let alphabet = Alphabet::new(&SHAPE, symbols.map(Symbols::names));
        let (sheet, apart) = (Sheet::new(alphabet.clone()), Apart::new(alphabet));
        let boards = Boards { sheet, apart, table: Table::default(), columns: columns.cloned() };
        let (records, legend) = (Records::new(columns), Legend::new(symbols.is_some()));
        Self { records, boards, legend, first: Mark::X, has_answered: false }
    }

    /// Says who is taken to start, so that words in the text to the contrary get a note.
    #[doc(hidden)]
    #[must_use]
    pub fn starting(self, first: Mark) -> Self {
        Self { first, ..self }
    }

    /// Reads a whole text.
    #[doc(hidden)]
    pub fn all(mut self, text: &str) -> Vec<Result<Reading, ReadError>> {
        let mut readings = Vec::new();
        reading::lines(text).for_each(|line| readings.extend(self.line(line)));
        readings.extend(self.finish());
        readings
    }

    /// Takes the next line, without its line end, and gives whatever that settles.
    ///
    /// A grid is settled by the first line after it that is no part of one.
    pub fn line(
        &mut self,
        text: &str,
    ) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        self.piece(text, true)
    }

    /// Takes a line, or a piece of one that is longer than the limit.
    #[doc(hidden)]
    pub fn piece(
        &mut self,
        text: &str,
        ends_line: bool,
    ) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        self.records.take(text, ends_line, &mut self.boards);
        self.settled()
    }

    /// Gives what can be settled without more lines, for when they are slow to come.
    #[doc(hidden)]
    pub fn pause(&mut self) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        self.records.pause(&mut self.boards);
        self.boards.sheet.pause();
        self.settled()
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(mut self) -> impl Iterator<Item = Result<Reading, ReadError>> {
        self.records.finish(&mut self.boards);
        self.boards.sheet.finish(self.records.count());
        if !self.has_answered && self.boards.sheet.answers.found.is_empty() {
            self.boards.missing(Origin::at(1));
        }
        self.settled().collect::<Vec<_>>().into_iter()
    }

    fn settled(&mut self) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        self.has_answered |= !self.boards.sheet.answers.found.is_empty();
        self.boards.sheet.answers.settled().map(|(origin, attempt)| {
            match attempt.and_then(|nine| self.legend.board(&nine)) {
                Ok((board, mut notes)) => {
                    let marks = |mark| board.squares(mark).len();
                    let unheeded = origin.said.filter(|it| it.starter(marks) != Some(self.first));
                    notes.extend(unheeded.map(|said| Note(Assumption::Said(said, None))));
                    Ok(Reading { board, line: origin.line, label: origin.label, notes })
                }
                Err(problem) => Err(ReadError { origin, problem }),
            }
        })
    }
}

/// Finds nine symbols in each record.
#[derive(Clone, Debug)]
struct Boards {
    sheet: Sheet,
    apart: Apart,
    table: Table,
    columns: Option<Columns>,
}

impl Sink for Boards {
    fn header(&mut self, names: &[String]) -> Fit {
        let fit;
        (self.table, fit) = Table::new(names, self.columns.as_ref());
        fit
    }

    fn row(&mut self, Row { origin, cells }: Row) {
        if self.table.is_grid(cells, &self.apart) {
            return self.sheet.line(origin.line, &cells.join(","));
        }
        for attempt in self.table.row(cells, &mut self.apart) {
            self.sheet.add(origin.clone(), attempt);
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        self.sheet.line(line, text);
    }

    fn width(&self) -> usize {
        SHAPE.width
    }

    fn drawings(&mut self, whole: &Lines, parts: &[Vec<(u64, String)>]) -> bool {
        let Some(grids) = self.apart.drawings(whole, parts) else { return false };
        grids.into_iter().for_each(|(origin, grid)| self.sheet.add(origin, grid));
        true
    }

    fn holds(&mut self, text: &str) -> Fit {
        if self.apart.has_board(text) { Fit::Strong } else { Fit::None }
    }

    fn value(&mut self, origin: &Origin, key: &str, text: &str) -> bool {
        let is_named = || key.is_empty() || names_board(key);
        let attempt =
            (text.len() < 512 && !text.contains('{')).then(|| self.apart.cell(text)).flatten();
        let name = if key.is_empty() { "board" } else { key };
        let evidence = attempt.iter().flatten().find_map(|nine| Evidence::of(nine, name, text));
        let is_meant = |attempt: &Attempt| match attempt {
            // The others in a list of boards are each owed an answer.
            Ok(_) if key == "boards" && text.starts_with('[') && self.apart.largest_word() == 9 => {
                false
            }
            Ok(_) => evidence.is_some(),
            Err(Problem::Second(_)) => false,
            // A list of rows is one attempt, but a list of boards is looked into.
            Err(_) => {
                is_named() && self.apart.largest_word() < 6 && text.matches(',').count() < 17
                    || is_named() && !text.starts_with('[')
            }
        };
        let Some(mut attempt) = attempt.filter(is_meant) else { return false };
        if evidence >= Some(Evidence::Rows) {
            attempt = attempt.map(|nine| nine.assuming(Assumption::Unnamed));
        }
        self.sheet.add(origin.clone(), attempt);
        true
    }

    fn missing(&mut self, origin: Origin) {
        self.sheet.add(origin, Err(Problem::NoBoard));
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        self.sheet.add(origin, Err(fault.into()));
    }

    fn divide(&mut self) {
        self.sheet.divide();
    }
}
