//! The reader that is fed a line at a time.

use std::collections::VecDeque;

use super::{
    block::{Block, Part},
    grid::Row,
    line::{Content, Found, Line},
    meaning::Nine,
    reading::{Assumption, Problem, ReadError, Reading},
    symbol::{Alphabet, Symbol, Symbols, is_invisible},
    table::Table,
    words::Words,
};

/// Reads text that holds exactly one board, in any of the ways that people write one.
///
/// # Errors
///
/// If it holds no board, more than one, or text that was meant for a board but makes none.
pub fn read_board(text: &str, symbols: Option<&Symbols>) -> Result<Reading, ReadError> {
    if text.len() > Reader::LIMIT {
        return Err(ReadError { line: 1, problem: Problem::TooLong });
    }
    let mut readings = read_boards(text, symbols).into_iter();
    let first = readings.next().unwrap_or(Err(ReadError { line: 1, problem: Problem::NoBoard }))?;
    match readings.next().transpose()? {
        None => Ok(first),
        Some(second) => Err(ReadError { line: second.line, problem: Problem::SecondBoard }),
    }
}

/// Reads every board in a text, in order, with an error for each attempt at one that fails.
///
/// Titles and comments are passed over. Text with nothing else in it gives one error.
pub fn read_boards(text: &str, symbols: Option<&Symbols>) -> Vec<Result<Reading, ReadError>> {
    let mut reader = Reader::new(symbols);
    let mut readings = Vec::new();
    for line in text.lines().flat_map(|line| line.split('\r')) {
        readings.extend(reader.line(line));
    }
    readings.extend(reader.finish());
    readings
}

/// Reads any number of boards in a fixed amount of memory, as [`read_boards`] would.
#[derive(Clone, Debug)]
pub struct Reader {
    alphabet: Alphabet,
    words: Words,
    found: Found,
    table: Table,
    block: Block,
    output: Output,
    line: u64,
    /// How many rules have gone by.
    band: u64,
    /// Whether a blank line has come since the last row, and whether one came before it.
    gaps: (bool, bool),
    /// The length of the line before, if it was a title that this one could underline.
    title: Option<usize>,
    /// The squares of a list that has one on each line, and where it started.
    list: Option<(u64, Vec<Symbol>)>,
    /// The line of a table that has only the squares' numbers: its header, or an empty board.
    numbering: Option<(u64, Nine)>,
}

#[derive(Clone, Debug)]
struct Output {
    ready: VecDeque<Result<Reading, ReadError>>,
    given: bool,
    any: bool,
}

impl Output {
    fn push(&mut self, line: u64, nine: Result<Nine, Problem>) {
        self.any = true;
        self.ready.push_back(match nine.and_then(|nine| nine.board(self.given)) {
            Ok((board, notes)) => Ok(Reading { board, line, notes }),
            Err(problem) => Err(ReadError { line, problem }),
        });
    }
}

impl Reader {
    /// The most bytes that a line may have.
    pub const LIMIT: usize = 64 * 1024;

    /// A reader at the start of a text.
    pub fn new(symbols: Option<&Symbols>) -> Self {
        Self {
            alphabet: Alphabet::new(symbols),
            words: Words::default(),
            found: Found::new(),
            table: Table::default(),
            block: Block::default(),
            output: Output { ready: VecDeque::new(), given: symbols.is_some(), any: false },
            line: 0,
            band: 0,
            gaps: (false, false),
            title: None,
            list: None,
            numbering: None,
        }
    }

    /// Takes the next line, without its line end, and gives whatever that settles.
    ///
    /// A grid is settled by the first line after it that is no part of one.
    pub fn line(
        &mut self,
        text: &str,
    ) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'_> {
        self.line += 1;
        if text.len() > Self::LIMIT {
            self.end_all();
            self.output.push(self.line, Err(Problem::TooLong));
        } else {
            self.read(text.trim_start_matches(is_invisible));
        }
        self.output.ready.drain(..)
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(mut self) -> impl Iterator<Item = Result<Reading, ReadError>> {
        // In a text of just three lines, a blank one can only be a row.
        let parts = &self.block.parts;
        if self.line == 3
            && !self.output.any
            && (1..3).contains(&parts.len())
            && parts.iter().all(|part| {
                part.row.is_some_and(|row| row.loose && row.symbols().iter().all(Symbol::is_mark))
            })
        {
            let blank = |line| Part {
                line,
                row: Some(Row { loose: true, ..Row::default() }),
                whole: None,
                band: 0,
            };
            self.block.parts = (1..=3)
                .map(|line| {
                    parts.iter().copied().find(|part| part.line == line).unwrap_or(blank(line))
                })
                .collect();
        }
        self.end_all();
        if !self.output.any {
            self.output.push(1, Err(Problem::NoBoard));
        }
        self.output.ready.into_iter()
    }

    fn read(&mut self, text: &str) {
        self.words.cut(text, &self.alphabet);
        if self.continues_list(text) {
            return;
        }
        let line = Line { text, words: &self.words, alphabet: &self.alphabet };
        let title = self.title.take();
        match line.content(&self.table, &mut self.found) {
            Content::Blank => {
                self.gaps.0 = true;
                // Rows may be double-spaced, and a short text may have blank rows.
                let rows = self.block.parts.len();
                if self.line > 3 && (rows > 2 || rows == 2 && !self.gaps.1) {
                    self.end_block();
                }
            }
            Content::Rule => self.band += 1,
            Content::Title => {
                self.block
                    .parts
                    .retain(|part| part.whole.is_none_or(|nine| nine.count(Symbol::is_blank) < 9));
                self.end_all();
                if self.words.all.last().is_some_and(|word| word.column >= 8) {
                    self.table.read_header(text, &self.words.all);
                }
                self.title = Some(text.trim().chars().count());
            }
            Content::Boards => self.boards(text),
            Content::Part(None, Some(nine))
                if title == Some(text.trim().chars().count())
                    && nine.count(Symbol::is_stroke) == 9 => {}
            Content::Part(row, mut whole) => {
                if let Some(nine) = whole.as_mut().filter(|_| row.is_none() && self.line > 1) {
                    nine.assumed = Some(Assumption::EmptyBoard);
                }
                self.part(Part { line: self.line, row, whole, band: self.band });
                self.band += u64::from(row.is_none_or(|row| row.underlined));
            }
        }
        if text.trim_end().ends_with('[') && self.list.is_none() {
            self.list = Some((self.line + 1, Vec::new()));
        }
    }

    fn boards(&mut self, text: &str) {
        let columns = self.words.all.last().is_some_and(|word| word.column >= 8);
        if let [Ok(nine)] = self.found[..]
            && columns
        {
            if nine.count(Symbol::is_number) == 9
                && nine.is_numbered()
                && !self.table.started
                && !self.words.all[0].listed
            {
                self.end_all();
                self.table.read_header(text, &self.words.all);
                self.numbering = Some((self.line, nine));
                return self.found.clear();
            }
            if nine.count(Symbol::is_number) == 0 || !nine.is_numbered() {
                self.numbering = None;
            }
            self.table.started = true;
            if nine.count(Symbol::is_mark) < 9 {
                self.table.writes_empties = nine.count(Symbol::is_blank) == 0;
            }
            if self.table.writes_empties {
                self.block
                    .parts
                    .retain(|part| part.whole.is_none_or(|nine| nine.count(Symbol::is_blank) < 9));
            }
        }
        self.end_all();
        self.found.drain(..).for_each(|nine| self.output.push(self.line, nine));
    }

    fn part(&mut self, part: Part) {
        self.end_numbering();
        let rows = self.block.parts.len();
        let double_spaced = self
            .block
            .parts
            .iter()
            .take(3)
            .chain([&part])
            .all(|part| part.whole.is_none() && part.row.is_some_and(|row| row.length >= 3));
        match self.gaps {
            (true, before)
                if !double_spaced && self.line > 3 || rows > 2 || rows == 2 && !before =>
            {
                self.end_block()
            }
            (false, true) => {
                let last = self.block.parts.pop();
                self.end_block();
                self.block.parts.extend(last);
            }
            _ => {}
        }
        self.gaps = (false, self.gaps.0 && !self.block.parts.is_empty());
        self.block.push(part, &mut |line, nine| self.output.push(line, nine));
    }

    /// Takes the line if it is a square or a bracket of a list that has one on each line.
    fn continues_list(&mut self, text: &str) -> bool {
        let Some((_, squares)) = &mut self.list else { return false };
        let item = text.trim().trim_end_matches(',');
        match &self.words.all[..] {
            [word] | [word, _]
                if word.size == 1
                    && !item.contains([',', ' '])
                    && !item.contains(['[', ']'])
                    && !item.is_empty()
                    || word.size == 1 && matches!(item, "\" \"" | "' '") =>
            {
                squares.push(word.symbol);
                if squares.len() > Self::LIMIT {
                    self.end_list();
                }
                true
            }
            _ if matches!(item, "[" | "]") && matches!(squares.len(), 3 | 6) => true,
            _ => {
                self.end_list();
                false
            }
        }
    }

    fn end_list(&mut self) {
        let Some((line, squares)) = self.list.take() else { return };
        let nine = Nine::new(squares.iter().copied());
        let meant = !nine.is_numeric() && !squares.is_empty() || nine.count(Symbol::is_code) > 6;
        if meant || squares.len() == 9 && nine.is_numbered() {
            self.end_block();
            self.output.push(
                line,
                if squares.len() == 9 { Ok(nine) } else { Err(Problem::Squares(squares.len())) },
            );
        }
    }

    fn end_numbering(&mut self) {
        if let Some((line, nine)) = self.numbering.take() {
            self.output.push(line, Ok(nine));
        }
    }

    fn end_block(&mut self) {
        self.block.end(&mut |line, nine| self.output.push(line, nine));
        self.gaps.1 = false;
    }

    fn end_all(&mut self) {
        self.end_numbering();
        self.end_list();
        self.end_block();
    }
}
