//! What one line amounts to.

use super::{
    grid::{Doubt, Row},
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::{Alphabet, Kind, Symbol, count},
    table::{self, Table},
    words::{Gap, Word, Words, is_bar},
};

pub(super) type Found = Vec<Result<Nine, Problem>>;

pub(super) enum Content {
    Blank,
    /// Words, or a comment.
    Title,
    /// Part of a drawing, or brackets alone.
    Rule,
    /// Whole boards or attempts at them, which are left in [`Found`].
    Boards,
    /// A row, or a board too, depending on the lines around it.
    Part(Option<Row>, Option<Nine>),
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub words: &'a Words,
    pub alphabet: &'a Alphabet,
}

impl Line<'_> {
    pub fn content(&self, table: &Table, found: &mut Found) -> Content {
        let text = self.text.trim();
        if text.is_empty() && !self.words.separated {
            // As wide as a row with a space on each square.
            let row = Row { doubt: Some(Doubt::Bare), loose: true, ..Row::default() };
            return if matches!(self.text.len(), 3 | 5) {
                Content::Part(Some(row), None)
            } else {
                Content::Blank
            };
        }
        if is_comment(text) && !self.alphabet.claims(text) {
            return Content::Title;
        }
        if self.words.all.is_empty() || is_rule(text) && !self.alphabet.claims(text) {
            return Content::Rule;
        }
        match table.under_header(self.text, &self.words.all) {
            Some(board) => found.push(board),
            None => self.find_boards(found),
        }
        match found[..] {
            [] => self.part(found),
            [Ok(nine)] => self.lone_board(nine, table, found),
            _ => Content::Boards,
        }
    }

    /// Runs of words of one size, such as nine of one square or three of three.
    fn runs(&self) -> impl Iterator<Item = &[Word]> {
        self.words.all.chunk_by(|a, b| a.size == b.size && b.gap != Gap::Colon)
    }

    fn symbols(&self, run: &[Word]) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        run.iter().for_each(|word| symbols.extend(self.words.symbols(word)));
        symbols
    }

    fn has_text(&self) -> bool {
        self.words.all.iter().any(|word| word.size == 0)
    }

    fn find_boards(&self, found: &mut Found) {
        // In a record with a field called "board", the other fields are extra columns.
        let is_key = |word: &Word| self.text.get(word.bytes.clone()) == Some("board");
        let keyed = self.text.contains("\"board\":");
        let mut wanted = !keyed;
        for run in self.runs() {
            let nine = |words: &[Word]| {
                Ok(Nine::new(words.iter().flat_map(|word| self.words.symbols(word)).copied()))
            };
            let is_id = |word: &Word| count(self.words.symbols(word), Symbol::is_number) == 3;
            let in_lists =
                || run.len() % 9 == 0 && run.iter().step_by(9).all(|word| word.gap >= Gap::Bracket);
            match (run[0].size, run.len()) {
                (0, _) => wanted = !keyed || run.last().is_some_and(is_key),
                _ if !wanted => {}
                (9, _) => found.extend(run.chunks(1).map(nine)),
                (3, 4) if is_id(&run[0]) && !is_id(&run[1]) => found.push(nine(&run[1..])),
                (3, rows) if rows % 3 == 0 => found.extend(run.chunks(3).map(nine)),
                (1, 9..) => {
                    let boards = run.chunks(if in_lists() { 9 } else { run.len() });
                    found.extend(boards.map(|run| table::choose(run, self.alphabet.is_given())));
                }
                (6.., _) => {
                    let attempts = run.iter().filter(|word| is_attempt(self.words.symbols(word)));
                    found.extend(attempts.map(|word| Err(Problem::Squares(word.size))));
                }
                _ => {}
            }
        }

        // Identifiers, lists of moves and the letters of a header come in nines too.
        let lettered = found
            .iter()
            .flatten()
            .any(|nine| nine.count(Symbol::is_mark) > 0 || nine.count(Symbol::says_empty) == 9);
        found.retain(|board| {
            let Ok(nine) = board else { return true };
            let stray = lettered
                || self.has_text() && nine.count(Symbol::is_code) < 7 && nine.board(false).is_err();
            !(nine.is_numeric() && stray)
                && (nine.count(Symbol::is_unknown) < 7 || nine.count(Symbol::is_mark) > 1)
        });
    }

    /// A board that is alone on its line may be something else.
    fn lone_board(&self, mut nine: Nine, table: &Table, found: &mut Found) -> Content {
        let words = &self.words.all;
        let bare = !self.has_text()
            && !self.text.contains(['/', ',', ';', '\t', '[', '"', '\''])
            && words[0].offset < 1 + self.text.len() - self.text.trim_start().len();
        let underlined = |cell: &[Symbol]| cell[0].written == '_' && cell[2].written == '_';
        let content = if bare
            && self.words.bars >= 2
            && words.len() <= 5
            && nine.symbols.chunks(3).all(underlined)
        {
            let middles = [1, 4, 7].map(|middle| nine.symbols[middle]);
            let row = Row::new(
                &middles.map(|symbol| if symbol.is_stroke() { Symbol::BLANK } else { symbol }),
            );
            Content::Part(Some(Row { underlined: true, ..row }), Some(nine))
        } else if bare && nine.count(Symbol::is_stroke) == 9 {
            if self.words.bars > 2 { Content::Rule } else { Content::Part(None, Some(nine)) }
        } else if nine.count(Symbol::is_blank) == 9 && words.len() >= 9 && !words[0].listed {
            // An empty row of a table, a title with empty cells after it, or else an empty board.
            let labelled = words.iter().any(|word| !word.symbol.is_blank());
            let titled = !table.started && !words[0].symbol.is_blank();
            match (table.writes_empties || titled || !labelled && words.len() > 9, labelled) {
                (true, _) => Content::Blank,
                (false, false) => Content::Part(None, Some(nine)),
                (false, true) => {
                    nine.assumed = words[0].symbol.is_unknown().then_some(Assumption::EmptyBoard);
                    Content::Boards
                }
            }
        } else {
            if self.has_text()
                && words.len() < 9
                && nine.count(Symbol::is_stroke) == 9
                && !self.words.separated
            {
                nine.assumed = Some(Assumption::EmptyBoard);
            } else if bare
                && words.len() > 2
                && self.text.trim().matches("   ").count() > 1
                && nine.count(Symbol::is_blank) == 0
            {
                nine.assumed = nine.assumed.or(Some(Assumption::OneLine));
            }
            Content::Boards
        };
        found.clear();
        found.extend(matches!(content, Content::Boards).then_some(Ok(nine)));
        content
    }

    /// A line with no whole board on it.
    fn part(&self, found: &mut Found) -> Content {
        let words = &self.words.all[..];
        let mut symbols = self.symbols(words);
        symbols.retain(|symbol| !symbol.is_blank());
        let texts = words.iter().filter(|word| word.size == 0).count();
        if self.is_attempt(&symbols, texts) {
            found.push(Err(self.fault()));
            return Content::Boards;
        }
        let row = if texts == 0 && !self.text.trim_end().ends_with(':') {
            self.row(words)
        } else {
            let mut rows = self.runs().filter_map(|run| self.row(run));
            rows.find(|row| {
                row.symbols().len() >= 3
                    && (row.listed
                        || self.words.bars >= 2
                        || row.symbols().iter().any(|s| s.is_mark() || s.kind == Kind::Empty))
            })
            .map(|row| Row {
                doubt: row.doubt.or((!(row.listed || self.words.bars >= 2)
                    || count(row.symbols(), |s| s.is_number() && !s.is_code()) == 3)
                    .then_some(Doubt::Bare)),
                ..row
            })
        };
        let drawn = texts == 0
            && symbols.iter().any(Symbol::is_stroke)
            && !symbols.iter().any(|s| s.is_mark() || s.is_number());
        match row {
            Some(row) if !drawn || symbols.len() == 3 || row.listed => {
                Content::Part(Some(row), self.spaced_board())
            }
            _ if drawn => Content::Rule,
            _ if symbols.is_empty() && texts == 0 => Content::Blank,
            _ => Content::Title,
        }
    }

    /// Whether a line is mostly squares, and too many for a row.
    fn is_attempt(&self, symbols: &[Symbol], texts: usize) -> bool {
        let fields = self.words.all.iter().filter(|word| word.size == 1).count();
        let sparse = texts <= 1
            && fields > 5
            && self.words.bars == 0
            && symbols.iter().any(Symbol::is_mark)
            && self.words.all[0].size == 1
            && self
                .words
                .all
                .iter()
                .rposition(|word| !word.symbol.is_blank())
                .is_some_and(|last| last > 3)
            && self.words.separated;
        let telling = count(symbols, |s| s.is_mark() || s.says_empty() || s.is_code());
        sparse
            || is_attempt(symbols)
                && (texts == 0
                    || telling > 2 * texts && self.runs().any(|run| run.len() * run[0].size > 3))
    }

    /// Why an attempt at a board is none.
    fn fault(&self) -> Problem {
        let words = &self.words.all;
        let first = words.iter().position(|word| word.size > 0).unwrap_or(0);
        let last = words.iter().rposition(|word| word.size > 0).unwrap_or(0);
        let fields = &words[first..=last];
        let mut odd = fields.iter().zip(crate::Square::ALL).filter(|(word, _)| word.size != 1);
        match odd.next() {
            Some((word, square)) if fields.len() == 9 => {
                Problem::unknown(self.text.get(word.bytes.clone()).unwrap_or_default(), square)
            }
            _ => match self.symbols(fields).len() {
                9 => Problem::UnevenRows,
                squares => Problem::Squares(squares),
            },
        }
    }

    fn row(&self, mut words: &[Word]) -> Option<Row> {
        let is_blank = |word: &Word| word.symbol.is_blank();
        let spelled = words.iter().any(|word| word.size > 1);
        let inside = self.inside_frame();
        if let [first, between @ .., last] = words
            && self.words.bars >= 2
            && is_blank(first)
            && is_blank(last)
            && between.len() >= 3
        {
            words = between;
        }
        let mut row =
            Row { loose: !self.words.separated, listed: words[0].listed, inside, ..Row::default() };
        row.indented =
            words.get(1).is_some_and(|word| word.gap == Gap::Bar) && self.words.bars == 2;
        for word in words.iter().filter(|word| !(spelled && is_blank(word))) {
            for (index, &symbol) in self.words.symbols(word).iter().enumerate() {
                // Trailing empty cells are the rest of a spreadsheet.
                if !row.push(symbol, word.offset + index) && !symbol.is_blank() {
                    return None;
                }
            }
        }
        if self.text.contains('\t') && !spelled {
            while row.symbols().len() < 3 && row.push(Symbol::BLANK, 0) {}
        }

        let symbols = row.symbols();
        let written = symbols.len() - count(symbols, Symbol::is_blank);
        let numbers = count(symbols, Symbol::is_number);
        let is_caption = numbers > 0
            && count(symbols, Symbol::is_mark) == 0
            && written < 3
            && !row.listed
            && self.words.bars == 0
            && (!self.words.separated || symbols.len() < 3)
            || spelled
                && words.len() == 1
                && numbers > 0
                && symbols.len() != 3
                && count(symbols, Symbol::is_mark) == 0
            || numbers > 3 && spelled
            || count(symbols, Symbol::is_unknown) * 2 > written
                && inside.is_none()
                && count(symbols, Symbol::is_mark) == 0
                && count(symbols, Symbol::is_unknown) > 1
            || count(symbols, Symbol::is_unknown) == written
                && written > 0
                && !self.words.separated;
        let counts_up = numbers == 3
            && written == 3
            && symbols.iter().filter(|s| s.is_number()).zip(1..).all(|(s, n)| {
                s.kind
                    == Kind::Number(n - i8::from(symbols.iter().any(|s| s.kind == Kind::Number(0))))
            });
        row.doubt = if row.listed {
            None
        } else if written == count(symbols, Symbol::is_stroke)
            || counts_up
            || spelled && numbers == 3
        {
            Some(if spelled && !counts_up { Doubt::Bare } else { Doubt::Spaced })
        } else {
            None
        };
        (!is_caption).then_some(row)
    }

    /// The row that `| X   O |` is, if its two bars are a frame.
    fn inside_frame(&self) -> Option<[Symbol; 3]> {
        let inside = self.text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        let letters = || inside.chars().filter(|&c| !super::symbol::is_invisible(c));
        let (width, mut row) = (letters().count(), [Symbol::BLANK; 3]);
        for (offset, c) in letters().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let (square, symbol) = (&mut row[offset * 3 / width], self.alphabet.character(c));
            if !square.is_blank() || !symbol.is_mark() {
                return None;
            }
            *square = symbol;
        }
        (width >= 3 && self.words.bars == 2).then_some(row)
    }

    /// The board that nine spaces and marks are, if they are not a row.
    fn spaced_board(&self) -> Option<Nine> {
        let symbols = || {
            self.text
                .chars()
                .map(|c| if c == ' ' { Symbol::BLANK } else { self.alphabet.character(c) })
        };
        (symbols().all(|s| s.is_blank() || s.is_mark()) && symbols().count() == 9)
            .then(|| Nine::new(symbols()))
    }
}

/// Whether symbols that make no board were meant for one, unlike a date or a rule.
fn is_attempt(symbols: &[Symbol]) -> bool {
    let all = |test| count(symbols, test) == symbols.len();
    symbols.len() > 5
        && (symbols.iter().any(Symbol::is_mark)
            || all(Symbol::is_code)
            || all(|s| s.kind == Kind::Empty))
}

fn is_comment(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'%', ..]
            | [b'@', b'A'..=b'z', b'A'..=b'z', ..]
            | [b'#', b' ', ..]
            | [b'/', b'/', b' ', ..]
    ) && text.bytes().any(|c| !b"# XO".contains(&c))
}

/// Strokes with joints, such as `---+---` and `|:-:|`, or box drawing.
fn is_rule(text: &str) -> bool {
    let is_joint = |c: char| matches!(c, '+' | '=' | ':' | '\u{2500}'..='\u{2570}') && !is_bar(c);
    text.chars().all(|c| is_joint(c) || is_bar(c) || matches!(c, '-' | '_' | '—' | ' '))
        && text.contains(is_joint)
}
