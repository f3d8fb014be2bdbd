//! The reader that is fed a line at a time.

use super::{
    block::Block,
    line::{Content, Found, Line},
    list::List,
    meaning::Nine,
    memo::Memo,
    output::Output,
    reading::{Assumption, Problem, ReadError, Reading},
    ruler::Ruler,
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
    for line in text.lines().flat_map(|line| line.split('\r')) {
        reader.read(line);
    }
    reader.end();
    reader.output.ready
}

/// Reads any number of boards in a fixed amount of memory, as [`read_boards`] would.
#[derive(Clone, Debug)]
pub struct Reader {
    alphabet: Alphabet,
    words: Words,
    found: Found,
    memo: Memo,
    table: Table,
    ruler: Option<Ruler>,
    block: Block,
    output: Output,
    line: u64,
    /// The length of the line before, if it was a title that this one could underline.
    title: Option<usize>,
    /// Whether the last line that was not blank was nine spaces and marks.
    spaced: bool,
    list: Option<List>,
    /// A line of a table with only the squares' numbers: its header, or else an empty board.
    numbering: Option<(u64, Nine)>,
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
            memo: Memo::new(),
            table: Table::default(),
            ruler: None,
            block: Block::default(),
            output: Output { given: symbols.is_some(), ..Output::default() },
            line: 0,
            title: None,
            spaced: false,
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
        self.read(text);
        self.output.ready.drain(..)
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(mut self) -> impl Iterator<Item = Result<Reading, ReadError>> {
        self.end();
        self.output.ready.into_iter()
    }

    fn read(&mut self, text: &str) {
        self.line += 1;
        if text.len() > Self::LIMIT {
            self.settle();
            return self.output.push(self.line, Err(Problem::TooLong));
        }
        let text = text.trim_start_matches(is_invisible);
        if let Some(row) = self.ruler.and_then(|ruler| ruler.row(text, &self.alphabet)) {
            self.title = None;
            return self.block.push(self.line, Some(row), None, &mut self.output);
        }
        let Some(content) = self.content(text) else { return };
        if !matches!(content, Content::Rule) {
            self.ruler = Ruler::new(text);
        }
        let length = || text.trim().chars().count();
        let title = self.title.take();
        match content {
            // Nine spaces are a board at the start of a text, or among boards written with spaces.
            Content::Blank if text == "         " && (self.line == 1 || self.spaced) => {
                self.settle();
                self.output.push(
                    self.line,
                    Ok(Nine { assumed: Some(Assumption::EmptyBoard), ..Nine::BLANK }),
                );
            }
            Content::Blank => {
                if text.trim().is_empty() {
                    self.table.width = 0;
                }
                self.block.blank(&mut self.output);
            }
            Content::Rule => self.block.rule(),
            Content::Title => {
                if self.words.columns() >= 9 {
                    self.block.forget_blanks();
                } else {
                    self.table.width = 0;
                }
                self.settle();
                self.title = Some(length());
            }
            Content::Boards => self.boards(text),
            // Hyphens as long as the title underline it, unless boards are written with them.
            Content::Part(None, Some(nine))
                if nine.count(|s| s.is_stroke() && s.written != '_') == 9
                    && title == Some(length())
                    && !self.output.hyphens => {}
            Content::Part(row, mut whole) => {
                if let (None, Some(nine), 2..) = (row, &mut whole, self.line) {
                    nine.assumed = Some(Assumption::EmptyBoard);
                }
                if whole.is_none() && self.table.width == 1 {
                    self.table.width = 0;
                }
                self.settle_numbering();
                self.block.push(self.line, row, whole, &mut self.output);
            }
        }
        if !matches!(content, Content::Blank) {
            self.spaced = text.len() == 9 && text.bytes().all(|c| b"XOxo ".contains(&c));
        }
        if text.trim_end().ends_with('[') {
            self.settle();
            self.list = Some(List::new(self.line + 1));
        }
    }

    /// What the line amounts to, unless an open list takes it.
    fn content(&mut self, text: &str) -> Option<Content> {
        let is_on_its_own = self.list.is_none() && !self.table.is_open();
        if is_on_its_own && let Some(content) = self.memo.get(text) {
            return Some(content);
        }
        self.words.cut(text, &self.alphabet);
        if self.list.as_mut().is_some_and(|list| list.takes(text, &self.words.all)) {
            return None;
        } else if let Some(list) = self.list.take() {
            list.end(&mut self.output);
        }
        self.found.clear();
        let line = Line { text, words: &self.words, alphabet: &self.alphabet };
        let content = line.content(&mut self.table, &mut self.found);
        if is_on_its_own {
            self.memo.keep(text, content);
        }
        Some(content)
    }

    fn boards(&mut self, text: &str) {
        if let ([Ok(nine)], 9.., false) =
            (&self.found[..], self.words.columns(), self.words.all[0].listed)
        {
            let (nine, numbers) = (*nine, nine.count(Symbol::is_number));
            if numbers == 9 && nine.is_numbered() && !self.table.started {
                self.settle();
                self.table.read_header(&Line {
                    text,
                    words: &self.words,
                    alphabet: &self.alphabet,
                });
                self.numbering = Some((self.line, nine));
                return;
            } else if numbers == 0 || !nine.is_numbered() {
                self.numbering = None;
            }
            self.table.read_row(&nine);
            if self.table.writes_empties {
                self.block.forget_blanks();
            }
        }
        if let [Ok(nine)] = &mut self.found[..] {
            self.table.measure(self.words.columns(), nine);
        }
        self.settle();
        self.found.drain(..).for_each(|nine| self.output.push(self.line, nine));
    }

    fn settle_numbering(&mut self) {
        if let Some((line, nine)) = self.numbering.take() {
            self.output.push(line, Ok(nine));
        }
    }

    /// Reads all that was waiting on later lines.
    fn settle(&mut self) {
        self.settle_numbering();
        self.block.end(&mut self.output);
        if let Some(list) = self.list.take() {
            list.end(&mut self.output);
        }
    }

    fn end(&mut self) {
        if self.line == 3 && !self.output.any {
            self.block.fill_to_three_lines();
        }
        self.settle();
        if !self.output.any {
            self.output.push(1, Err(Problem::NoBoard));
        }
    }
}
