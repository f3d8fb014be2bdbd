//! Cuts a line into words, each of some number of symbols.

use std::ops::Range;

use super::{
    record::is_invisible,
    symbol::{Alphabet, Symbol, count},
};

/// The strongest thing that stands before a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Space,
    Comma,
    Bar,
    Semicolon,
    Bracket,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// Its place among the line's symbols. A word of prose has none.
    pub symbols: Range<usize>,
    pub bytes: Range<usize>,
    pub gap: Gap,
    /// Whether it stands in brackets.
    pub is_listed: bool,
}

impl Word {
    pub fn size(&self) -> usize {
        self.symbols.len()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Words {
    pub all: Vec<Word>,
    pub symbols: Vec<Symbol>,
    pub bars: usize,
    /// Whether it has separators, so that an empty square is an empty field.
    pub has_fields: bool,
    gap: Gap,
    depth: usize,
}

impl Words {
    pub fn clear(&mut self) {
        self.all.clear();
        self.symbols.clear();
        (self.bars, self.has_fields, self.gap, self.depth) = (0, false, Gap::Space, 0);
    }

    pub fn cut(&mut self, line: &str, alphabet: &Alphabet) {
        self.clear();
        // Whether nothing has been written since the last separator, and whether a list has closed.
        let (mut is_vacant, mut has_closed, mut at) = (true, false, 0);
        while let Some(c) = line[at..].chars().next() {
            let (rest, start, before) = (&line[at..], at, self.symbols.len());
            at += c.len_utf8();
            match sign(c).filter(|_| !alphabet.claims(rest)) {
                Some(Sign::Space) => {}
                Some(Sign::Separator(gap)) => {
                    if is_vacant {
                        self.push_blank(start..start);
                    }
                    self.bars += usize::from(gap == Gap::Bar);
                    (is_vacant, self.has_fields, self.gap) = (true, true, self.gap.max(gap));
                }
                Some(Sign::Bracket(step)) => {
                    // In `X,O,/,X,` a slash ends a row of fields.
                    let parts_fields = c == '/' && self.all.last().is_some_and(|it| it.size() == 1);
                    if step < 0 && line[..start].ends_with("[ ") {
                        self.push_blank(start - 1..start);
                    } else if parts_fields && line[..start].trim_end().ends_with(',') {
                        self.push_blank(start..start);
                    }
                    self.depth = self.depth.saturating_add_signed(step);
                    is_vacant = parts_fields && line[at..].trim_start().starts_with(',');
                    (has_closed, self.gap) = (has_closed || step < 0, Gap::Bracket);
                }
                Some(Sign::Prose) => {
                    self.push(before, start..at);
                    // After a lead-in such as `board: `, the first field starts.
                    is_vacant |= c == '=' || c == ':' && line[at..].starts_with(' ');
                }
                Some(Sign::Quote) => {
                    let quoted = line[at..].split_once(|c| sign(c) == Some(Sign::Quote));
                    let inside = quoted.map(|(inside, _)| inside);
                    // Other quotations are read as if they had no quotation marks.
                    if let Some((inside, after)) =
                        quoted.filter(|_| self.quotation(inside.unwrap_or(""), alphabet))
                    {
                        at = line.len() - after.len();
                        self.push(
                            before,
                            start + c.len_utf8()..start + c.len_utf8() + inside.len(),
                        );
                        is_vacant = false;
                    }
                }
                None => {
                    let length = line[at..]
                        .find(|c| sign(c).is_some_and(|sign| sign != Sign::Quote || c != '\''));
                    at = length.map_or(line.len(), |length| at + length);
                    let word = line[start..at].trim_end_matches('\'');
                    let is_by_list = line[at..].starts_with('[') || line[..start].ends_with(']');
                    let is_bold = is_by_list && ["*", "**", "***", "__"].contains(&word)
                        || has_closed && word == "**";
                    if word == line.trim() && word == "0.0" {
                        // Alone on a line it is a row, not a number.
                        self.symbols.extend(spelled(word, alphabet));
                        self.push(before, start..at);
                    } else if !(is_bold || word == "-" && line[at..].starts_with('>')) {
                        self.word(word, alphabet);
                        self.push(before, start..start + word.len());
                    }
                    is_vacant = false;
                }
            }
        }
        let ends_item =
            has_closed || self.depth > 0 || self.all.last().is_some_and(|last| last.size() > 1);
        if is_vacant && self.has_fields && !ends_item {
            self.push_blank(line.len()..line.len());
        }
    }

    pub fn of(&self, words: &[Word]) -> &[Symbol] {
        let ends = words.first().zip(words.last());
        ends.map_or(&[], |(first, last)| &self.symbols[first.symbols.start..last.symbols.end])
    }

    pub fn has_prose(&self) -> bool {
        self.all.iter().any(|word| word.size() == 0)
    }

    /// Runs of words of one size, such as nine of one square or three of three.
    pub fn runs(&self) -> impl Iterator<Item = &[Word]> {
        self.all.chunk_by(|a, b| a.size() == b.size() && a.is_listed == b.is_listed)
    }

    /// The longest stretch with no prose in it.
    pub fn stretch(&self) -> &[Word] {
        let stretches = self.all.split(|word| word.size() == 0);
        stretches.rev().max_by_key(|words| self.of(words).len()).unwrap_or_default()
    }

    fn push_blank(&mut self, bytes: Range<usize>) {
        self.symbols.push(Symbol::BLANK);
        self.push(self.symbols.len() - 1, bytes);
    }

    fn push(&mut self, from: usize, bytes: Range<usize>) {
        let (gap, is_listed) = (std::mem::take(&mut self.gap), self.depth > 0);
        self.all.push(Word { symbols: from..self.symbols.len(), bytes, gap, is_listed });
    }

    /// Takes what is between quotation marks, if it is one word. There a space is a square.
    fn quotation(&mut self, text: &str, alphabet: &Alphabet) -> bool {
        let is_slashed = matches!(text.as_bytes(), [_, _, _, b'/', _, _, _, b'/', _, _, _]);
        let text = text.replace(if is_slashed { "/" } else { "\\n" }, "");
        let is_spaced = text.chars().all(|c| !alphabet.character(c).is_unknown());
        match (text.chars().filter(|&c| !is_invisible(c)).count(), alphabet.word(text.trim())) {
            (length, _)
                if [alphabet.shape.width, alphabet.shape.size].contains(&length)
                    && is_spaced
                    && (text.contains([' ', '\u{a0}'])
                        || alphabet.word(&text).is_none()
                        || text == "0.0" && self.depth > 0) =>
            {
                self.symbols.extend(spelled(&text, alphabet))
            }
            (_, Some(symbol)) => self.symbols.push(symbol),
            _ if text.trim().is_empty() => self.symbols.push(Symbol::BLANK),
            _ if text.contains(|c| sign(c).is_some()) => {
                return text
                    .contains(|c: char| c.is_alphabetic() && alphabet.character(c).is_unknown())
                    && !text.contains(['X', 'O']);
            }
            _ => self.word(&text, alphabet),
        }
        true
    }

    /// Takes a word's symbols, unless it is prose.
    fn word(&mut self, word: &str, alphabet: &Alphabet) {
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let word = bold.filter(|_| word.len() != alphabet.shape.size).unwrap_or(word);
        if let Some(symbol) = alphabet.word(word) {
            return self.symbols.push(symbol);
        }
        let before = self.symbols.len();
        self.symbols.extend(spelled(word, alphabet));
        let symbols = &self.symbols[before..];
        let mut unknown = symbols.iter().filter(|symbol| symbol.is_unknown());
        let is_squares = match unknown.next() {
            None => word != "Box",
            Some(_) if symbols.iter().all(|it| !it.is_unknown() || is_picture(it.written)) => true,
            // One wrong character, however often, is a slip in a board. More make a word.
            Some(slip) => {
                let inner = &symbols[..symbols.len() - 1];
                unknown.all(|other| other == slip)
                    && symbols.len() > 2
                    && (inner.iter().any(|it| it.says_empty() && !it.written.is_alphabetic())
                        || count(symbols, |it| it == slip) == alphabet.shape.size
                        || count(symbols, Symbol::is_mark) > 0
                            && (symbols.len() > 7 || !word.contains(char::is_lowercase)))
            }
        };
        self.symbols.truncate(if is_squares { self.symbols.len() } else { before });
    }
}

/// A symbol for each character.
pub fn spelled(text: &str, alphabet: &Alphabet) -> impl Iterator<Item = Symbol> {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let expanded = visible.flat_map(|c| {
        if c == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(c, 1) }
    });
    expanded.map(|c| alphabet.character(c))
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '｜')
}

/// A shape or emoji, which no word is spelled with.
pub fn is_picture(c: char) -> bool {
    matches!(c, '\u{25a0}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}')
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Space,
    Separator(Gap),
    /// With the change in depth.
    Bracket(isize),
    Quote,
    Prose,
}

fn sign(c: char) -> Option<Sign> {
    Some(match c {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | '.' | '-' | '_' => return None,
        ',' | '\t' => Sign::Separator(Gap::Comma),
        ';' => Sign::Separator(Gap::Semicolon),
        '[' | '(' | '{' => Sign::Bracket(1),
        ']' | ')' | '}' => Sign::Bracket(-1),
        '/' | '\\' => Sign::Bracket(0),
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Sign::Quote,
        ':' | '=' | '>' | '<' => Sign::Prose,
        _ if is_bar(c) => Sign::Separator(Gap::Bar),
        _ if c.is_whitespace() => Sign::Space,
        _ => return None,
    })
}
