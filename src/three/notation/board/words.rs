//! Cuts a line into words, and says how many squares each could be.

use std::ops::Range;

use super::{
    punctuation::{ends_word, is_bar, is_quote, preamble},
    symbol::{Alphabet, Kind, Symbol, count, is_invisible},
};

/// What parts a word from the one before it, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    /// Or a tab.
    Comma,
    /// Or a semicolon or a slash.
    Bar,
    Bracket,
    /// Or `=` or `->`: what went before was a label.
    Colon,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// How many squares it is: 0 for text, 1 for `None` or an empty field, 3 for `XO.`.
    pub size: usize,
    /// What it is as one square.
    pub symbol: Symbol,
    /// What it is letter by letter, in [`Words::letters`].
    pub letters: Range<usize>,
    pub bytes: Range<usize>,
    /// How many characters come before it.
    pub offset: usize,
    /// Its column, if the line is a row of a table.
    pub column: usize,
    pub gap: Gap,
    /// Whether it stands within square brackets.
    pub listed: bool,
}

/// The words of one line. It is kept from line to line, to save allocating.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    pub all: Vec<Word>,
    pub letters: Vec<Symbol>,
    /// How many upright bars the line has.
    pub bars: usize,
    /// Whether it has any separator other than spaces.
    pub separated: bool,
}

/// How far the cutting has come.
#[derive(Default)]
struct Cursor {
    byte: usize,
    offset: usize,
    column: usize,
    /// The line's first separator, which alone parts its columns: `N/A` is one field.
    delimiter: Option<char>,
    gap: Gap,
    brackets: usize,
    /// Where the open quotation ends.
    quoted_until: Option<usize>,
    /// The first word in it.
    first_quoted: usize,
    /// Whether the current field has anything in it.
    filled: bool,
    /// Whether a separator opened the current field.
    owed: bool,
}

impl Words {
    /// The squares that a word stands for.
    pub fn symbols<'a>(&'a self, word: &'a Word) -> &'a [Symbol] {
        match word.size {
            1 => std::slice::from_ref(&word.symbol),
            0 => &[],
            _ => &self.letters[word.letters.clone()],
        }
    }

    /// How many columns the line has, as a row of a table.
    pub fn columns(&self) -> usize {
        self.all.last().map_or(0, |word| word.column + 1)
    }

    pub fn cut(&mut self, line: &str, alphabet: &Alphabet) {
        self.all.clear();
        self.letters.clear();
        (self.bars, self.separated) = (0, false);
        let byte = preamble(line, alphabet);
        let mut at = Cursor { byte, offset: line[..byte].chars().count(), ..Cursor::default() };
        while let Some(c) = line[at.byte..].chars().next() {
            let rest = &line[at.byte..];
            if !alphabet.is_given() && self.plain_field(rest, &mut at, alphabet) {
                continue;
            }
            let length = if at.quoted_until == Some(at.byte) {
                at.quoted_until = None;
                self.close_field(&mut at, true);
                self.close_quotation(at.first_quoted);
                c.len_utf8()
            } else if let Some(length) = self.spaced_field(rest, &mut at, alphabet) {
                length
            } else if alphabet.claims(rest) || !(ends_word(rest) || is_quote(c)) {
                let rest = &line[at.byte..at.quoted_until.unwrap_or(line.len())];
                let mut ends = rest.char_indices().skip(1).map(|(end, _)| end);
                let end =
                    ends.find(|&end| ends_word(&rest[end..]) && !alphabet.claims(&rest[end..]));
                let word = &rest[..end.unwrap_or(rest.len())];
                self.word(word, &mut at, alphabet);
                word.len()
            } else {
                self.punctuation(c, rest, &mut at, alphabet)
            };
            at.offset += match length {
                1 => 1,
                _ => rest[..length].chars().filter(|&c| !is_invisible(c)).count(),
            };
            at.byte += length;
        }
        self.close_field(&mut at, true);

        self.reconsider();
    }

    /// A short cut through the bulk of a large table: one letter, then the delimiter.
    fn plain_field(&mut self, rest: &str, at: &mut Cursor, alphabet: &Alphabet) -> bool {
        let [letter, next @ (b',' | b'\t'), ..] = *rest.as_bytes() else { return false };
        let is_plain = letter.is_ascii_alphanumeric()
            && at.delimiter == Some(next.into())
            && at.quoted_until.is_none();
        if is_plain {
            self.push(at, 1, alphabet.character(letter.into()), self.letters.len(), 1);
            (at.byte, at.offset, at.column) = (at.byte + 2, at.offset + 2, at.column + 1);
            (at.gap, at.filled, at.owed) = (Gap::Comma, false, true);
        }
        is_plain
    }

    /// Changes the size of words that their neighbours explain.
    fn reconsider(&mut self) {
        // `0.0` is a number among numbers, but a row among rows.
        let among_rows = self.all.len() == 1
            || self.all.iter().filter(|word| word.letters.len() == 3).count() == 3
                && self.all.iter().filter(|word| word.size == 1).count() < 3;
        let last_written = self.all.iter().rposition(|word| !word.symbol.is_blank());
        for index in 0..self.all.len() {
            let (before, word) = (self.all.get(index.wrapping_sub(1)), &self.all[index]);
            let after = self.all.get(index + 1);
            if word.size != 1 || word.symbol.is_blank() {
                continue;
            }
            let adjoin =
                |a: &Word, b: &Word| b.gap == Gap::Space && b.bytes.start == a.bytes.end + 1;
            let is_after =
                |size| before.is_some_and(|before| before.size == size && adjoin(before, word));
            // The X of `X to move`, and of `Player X,,,`.
            let starts_phrase = after.is_some_and(|after| after.size == 0 && adjoin(word, after))
                && !is_after(1)
                && (word.gap != Gap::Bar || self.bars == 0);
            let ends_title = is_after(0) && last_written == Some(index);
            if starts_phrase || ends_title {
                self.all[index].size = 0;
            } else if among_rows && word.letters.len() == 3 {
                self.all[index].size = 3;
            }
        }
    }

    /// Steps over what starts with `c`, and returns its length.
    fn punctuation(&mut self, c: char, rest: &str, at: &mut Cursor, alphabet: &Alphabet) -> usize {
        let after = &rest[c.len_utf8()..];
        let mut length = c.len_utf8();
        let gap = match c {
            ',' | '\t' => Gap::Comma,
            ';' | '/' | '\\' => Gap::Bar,
            _ if is_bar(c) => Gap::Bar,
            '[' | ']' | '(' | ')' | '{' | '}' => Gap::Bracket,
            ':' | '=' | '-' => Gap::Colon,
            _ => Gap::Space,
        };
        if matches!(gap, Gap::Comma | Gap::Bar) {
            self.close_field(at, false);
            (at.filled, at.owed, self.separated) = (false, true, true);
            at.column +=
                usize::from(at.quoted_until.is_none() && *at.delimiter.get_or_insert(c) == c);
            self.bars += usize::from(is_bar(c));
            length += usize::from(c == '\\' && after.starts_with('n'));
        } else if gap != Gap::Space {
            (at.filled, at.owed) = (matches!(c, ']' | ')' | '}'), false);
            at.brackets =
                (at.brackets + usize::from(c == '[')).saturating_sub(usize::from(c == ']'));
        }
        at.gap = at.gap.max(gap);

        if c == '('
            && after.starts_with("1)")
            && self.bars == 0
            && (self.separated || after[2..].starts_with([',', ';', '\t']))
        {
            // A spreadsheet's way to write -1.
            self.word("-1", at, alphabet);
            length += 2;
        } else if c == '[' && after.starts_with(" ]") {
            self.push(at, 1, Symbol::BLANK, self.letters.len(), 0);
        } else if is_quote(c) && at.quoted_until.is_none() {
            let closes = |other: char| if c.is_ascii() { other == c } else { is_quote(other) };
            if let Some(end) = after.find(closes) {
                at.quoted_until = Some(at.byte + length + end);
                (at.filled, at.owed, at.first_quoted) = (false, true, self.all.len());
                if self.spelled_with_spaces(&after[..end], at, alphabet) {
                    length += end;
                }
            }
        }
        length
    }

    /// The B of `"Smith, B"` is no square.
    fn close_quotation(&mut self, first: usize) {
        let quoted = &mut self.all[first..];
        let sized = |size| quoted.iter().filter(|word| word.size == size).count();
        if sized(0) > 0 && sized(1) < 3 {
            quoted.iter_mut().filter(|word| word.size == 1).for_each(|word| word.size = 0);
        }
    }

    /// A field that ends with nothing in it is an empty square.
    fn close_field(&mut self, at: &mut Cursor, only_if_owed: bool) {
        if !at.filled && (at.owed || !only_if_owed) {
            self.push(at, 1, Symbol::BLANK, self.letters.len(), 0);
        }
    }

    /// Takes a whole field such as `XO  X   O` or `XO / X /  O`, if one starts here.
    fn spaced_field(&mut self, rest: &str, at: &mut Cursor, alphabet: &Alphabet) -> Option<usize> {
        if at.filled || at.quoted_until.is_some() || at.byte > 0 && !at.owed {
            return None;
        }
        let field =
            &rest[..rest.bytes().take(48).position(|c| b",;\t".contains(&c)).unwrap_or(rest.len())];
        if !(9..48).contains(&field.len()) || !field.contains([' ', '\u{a0}']) {
            return None;
        }
        // With fewer marks it could be a row, or one square with padding.
        let marks = field.chars().filter(|&c| alphabet.character(c).is_mark()).count();
        let enough = if at.byte == 0 && field == rest { 4 } else { 2 };
        let likely = marks >= enough || field.contains('/') || field.contains('|');
        (likely && self.spelled_with_spaces(field, at, alphabet)).then_some(field.len())
    }

    /// Takes text as one word if it is a row or a board with a space on each empty square.
    fn spelled_with_spaces(&mut self, text: &str, at: &mut Cursor, alphabet: &Alphabet) -> bool {
        let start = self.letters.len();
        let mut rows = 0;
        let fits = text.len() < 48 && text.contains([' ', '\u{a0}']) && {
            let text = text.replace("\\n", "/");
            text.split(['/', '|']).all(|row| {
                rows += 1;
                let before = self.letters.len();
                self.spell(row, alphabet);
                self.letters.len() - before == 3 || row.len() == text.len()
            })
        };
        let letters = &self.letters[start..];
        let plain = count(letters, |s| s.is_mark() || s.is_blank() || s.kind == Kind::Number(0));
        // ` X | O |   ` is one row of a drawing.
        let drawn =
            text.contains('|') && letters.chunks(3).all(|row| count(row, Symbol::is_blank) >= 2);
        let size = letters.len();
        let fits = fits && plain == size && !drawn && (size == 9 || size == 3 && rows == 1);
        if fits {
            self.push(at, size, Symbol { kind: Kind::Unknown, written: ' ' }, start, text.len());
        } else {
            self.letters.truncate(start);
        }
        fits
    }

    fn word(&mut self, text: &str, at: &mut Cursor, alphabet: &Alphabet) {
        let start = self.letters.len();
        if let [letter] = *text.as_bytes()
            && !is_invisible(letter.into())
        {
            return self.push(at, 1, alphabet.character(letter.into()), start, 1);
        }
        // Bold, unless the stars are squares.
        let bold = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**"));
        let bare = bold.filter(|_| matches!(text.len(), 5 | 13)).unwrap_or(text);
        self.spell(bare, alphabet);
        let letters = &self.letters[start..];
        let Some(&first) = letters.first() else { return };
        let (size, symbol) = match alphabet.word(bare) {
            Some(symbol) => (1, symbol),
            None if letters.len() == 1 => (1, first),
            None => (
                if is_spelled(letters) { letters.len() } else { 0 },
                Symbol { kind: Kind::Unknown, ..first },
            ),
        };
        if size == 1 && !bare.contains('.') {
            self.letters.truncate(start);
        }
        self.push(at, size, symbol, start, text.len());
    }

    fn spell(&mut self, text: &str, alphabet: &Alphabet) {
        for c in text.chars().filter(|&c| !is_invisible(c)) {
            // Word processors turn three dots into one character.
            let (c, times) = if c == '…' { ('.', 3) } else { (c, 1) };
            (0..times).for_each(|_| self.letters.push(alphabet.character(c)));
        }
    }

    fn push(&mut self, at: &mut Cursor, size: usize, symbol: Symbol, start: usize, length: usize) {
        self.all.push(Word {
            size,
            symbol,
            letters: start..self.letters.len(),
            bytes: at.byte..at.byte + length,
            offset: at.offset,
            column: at.column,
            gap: std::mem::take(&mut at.gap),
            listed: at.brackets > 0,
        });
        at.filled = true;
    }
}

/// Whether a word is squares, perhaps with a slip or a strange symbol, and not English.
fn is_spelled(letters: &[Symbol]) -> bool {
    let unknown = count(letters, Symbol::is_unknown);
    // English is full of b and o, so they tell nothing.
    let telling = count(letters, |s| !s.is_unknown() && !matches!(s.written, 'b' | 'B' | 'o'));
    let mut strangers = letters.iter().filter(|symbol| symbol.is_unknown());
    let one_stranger = strangers.next().is_some_and(|first| strangers.all(|other| other == first));
    match letters {
        // Bob, Box and Book.
        [b, o, last] | [b, o, _, last]
            if (b.written, o.written) == ('B', 'o') && last.written.is_ascii_lowercase() =>
        {
            false
        }
        _ if matches!(letters.len(), 3 | 9) && count(letters, Symbol::is_letter) == 0 => true,
        _ if letters.len() == 9 && one_stranger => {
            letters.iter().any(Symbol::is_mark) || unknown < 5
        }
        _ => unknown == 0 || unknown * 2 < letters.len() && telling > unknown,
    }
}
