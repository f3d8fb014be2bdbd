//! A line as one row of a grid.

use super::{
    line::Line,
    punctuation::is_bar,
    symbol::{Kind, Symbol, count, is_invisible},
    words::{Gap, Word},
};

/// Three squares, with room for a label on each side.
const WIDEST: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub all: [Symbol; WIDEST],
    /// Where on the line each symbol stands.
    pub offsets: [u32; WIDEST],
    pub length: usize,
    /// How many characters the line has, with the spaces at its end.
    pub width: u32,
    pub form: Form,
    /// Why it may be no row at all.
    pub doubt: Option<Doubt>,
    /// What it is if its two bars turn out to be a frame.
    pub inside: Option<[Symbol; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Nothing but spaces parts its symbols, so spaces may be squares.
    Loose,
    /// It has two bars, and one symbol before the first.
    Barred,
    /// `_X_|___|_O_`, which is its own rule.
    Underlined,
    Listed,
    Other,
}

/// A line that may be a divider or a heading instead of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Such as `---`, `,,` or words around three symbols.
    Strong,
    /// Such as `- | - | -` or `1 2 3`.
    Slight,
}

impl Row {
    /// A row of spaces.
    pub const BLANK: Self = Self {
        all: [Symbol::BLANK; WIDEST],
        offsets: [0; WIDEST],
        length: 0,
        width: 0,
        form: Form::Loose,
        doubt: Some(Doubt::Strong),
        inside: None,
    };

    /// The row that nine symbols are, if they have the shape `_X_|___|_O_`.
    pub fn underlined(symbols: &[Symbol; 9]) -> Option<Self> {
        let mut row = Self { form: Form::Underlined, doubt: Some(Doubt::Slight), ..Self::BLANK };
        for &[left, middle, right] in symbols.as_chunks().0 {
            if left.written != '_' || right.written != '_' {
                return None;
            }
            row.doubt = row.doubt.filter(|_| middle == left);
            row.push(if middle == left { Symbol::BLANK } else { middle }, 0);
        }
        Some(row)
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.all[..self.length]
    }

    pub fn count(&self, test: fn(&Symbol) -> bool) -> usize {
        count(self.symbols(), test)
    }

    pub fn drop_first(&mut self) {
        self.all.copy_within(1.., 0);
        self.offsets.copy_within(1.., 0);
        self.length = self.length.saturating_sub(1);
    }

    /// Adds a symbol, if there is room.
    fn push(&mut self, symbol: Symbol, offset: usize) -> bool {
        let has_room = self.length < WIDEST;
        if has_room {
            (self.all[self.length], self.offsets[self.length]) = (symbol, offset as u32);
            self.length += 1;
        }
        has_room
    }

    /// Whether it is a count, a puzzle's number or the letters over a grid.
    fn is_caption(&self, spelled: bool, separated: bool) -> bool {
        let written = self.length - self.count(Symbol::is_blank);
        let unknown = self.count(if written == 3 { Symbol::is_letter } else { Symbol::is_unknown });
        let is_row_long =
            if spelled { self.length == 3 } else { written >= 3 || separated && self.length >= 3 };
        // A zero may be an O.
        let is_number = !is_row_long && self.count(|s| s.is_number() && s.written != '0') > 0;
        let is_letters = unknown * 2 > written && (unknown > 1 || !separated);
        self.count(Symbol::is_mark) == 0 && (is_number || is_letters)
    }

    fn doubt(&self, spelled: bool, bars: usize) -> Option<Doubt> {
        let written = self.length - self.count(Symbol::is_blank);
        let numbers = self.count(Symbol::is_number);
        let is_heading = match self.all.map(|symbol| symbol.written) {
            _ if self.length != 3 => {
                numbers == written && numbers > 0 && written < 3 && self.form == Form::Loose
            }
            ['3', 'x' | 'X' | '×', '3', ..] => true,
            ['#', ..] | ['1'..='9', _, '.', ..] => spelled && numbers == 2,
            _ => spelled && numbers == 3,
        };
        match self.form {
            Form::Listed => None,
            _ if self.counts_up() => Some(Doubt::Slight),
            _ if is_heading || self.count(Symbol::is_picture) == 3 => Some(Doubt::Strong),
            _ if written > self.count(Symbol::is_stroke) => None,
            _ if spelled || written == 0 && bars == 0 => Some(Doubt::Strong),
            _ => Some(Doubt::Slight),
        }
    }

    /// `1 2 3` or `0 1 2`, which may head the columns.
    fn counts_up(&self) -> bool {
        let mut written = self.symbols().iter().filter(|symbol| !symbol.is_blank());
        let numbers = [(); 4].map(|()| written.next().map(|symbol| symbol.kind));
        matches!(numbers, [Some(Kind::Number(a @ 0..=1)), Some(Kind::Number(b)), Some(Kind::Number(c)), None] if b == a + 1 && c == a + 2)
    }
}

impl Line<'_> {
    /// The row on this line, if there is one.
    pub(super) fn row(&self) -> Option<Row> {
        if !self.has_text() && !self.text.bytes().any(|c| c == b':' || c == b'=') {
            return self.row_of(&self.words.all);
        }
        self.runs().find_map(|run| {
            let mut row = self.row_of(run).filter(|row| row.length >= 3)?;
            let is_drawn = row.form == Form::Listed || self.words.bars >= 2 || !self.has_text();
            let is_written = row.count(|s| s.is_mark() || s.kind == Kind::Empty) > 0;
            // A title may mention three symbols, and a record may list three moves.
            if !is_drawn || !is_written && row.count(|s| s.is_number() && !s.is_code()) > 0 {
                row.doubt = Some(Doubt::Strong);
            }
            (is_drawn || is_written).then_some(row)
        })
    }

    fn row_of(&self, words: &[Word]) -> Option<Row> {
        let (bars, separated) = (self.words.bars, self.words.separated);
        let words = self.within_bars(words, 3);
        let form = match words {
            [first, ..] if first.listed => Form::Listed,
            [_, second, ..] if bars == 2 && second.gap == Gap::Bar => Form::Barred,
            _ if separated => Form::Other,
            _ => Form::Loose,
        };
        let width = self.text.chars().filter(|&c| !is_invisible(c)).count() as u32;
        let mut row = Row { form, width, inside: self.inside_frame(), ..Row::BLANK };
        let spelled = words.iter().any(|word| word.size > 1);
        for word in words.iter().filter(|word| !(spelled && word.symbol.is_blank())) {
            for (&symbol, offset) in self.words.symbols(word).iter().zip(word.offset..) {
                // Blanks with no room are the rest of a spreadsheet.
                if !row.push(symbol, offset) && !symbol.is_blank() {
                    return None;
                }
            }
        }
        if !spelled && self.text.contains('\t') {
            // Editors trim tabs from the end of a line.
            row.length = row.length.max(3);
        }

        if row.length == 1 && row.width == row.offsets[0] + 7 && !row.all[0].is_mark() {
            // A label, and three squares that are spaces.
            return Some(Row { doubt: None, ..row });
        }
        row.doubt = row.doubt(spelled, bars);
        (!row.is_caption(spelled, separated)).then_some(row)
    }

    /// The row that `| X   O |` is, if its two bars are a frame.
    fn inside_frame(&self) -> Option<[Symbol; 3]> {
        let inside = self.text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        let letters = || inside.chars().filter(|&c| !is_invisible(c));
        let (width, mut row) = (letters().count(), [Symbol::BLANK; 3]);
        for (offset, c) in letters().enumerate().filter(|(_, c)| !c.is_whitespace()) {
            let (square, symbol) = (&mut row[offset * 3 / width], self.alphabet.character(c));
            if !square.is_blank() || !symbol.is_mark() {
                return None;
            }
            *square = symbol;
        }
        (width >= 3).then_some(row)
    }
}
