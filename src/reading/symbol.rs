//! What a character or a word can stand for on a board.

use std::str::FromStr;

use super::{names::is_among, record::is_invisible};
use crate::common::Mark;

/// What is written on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub kind: Kind,
    /// Its first character.
    pub written: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Mark(Mark),
    /// Says that the square is empty, as `.` and `null` do.
    Empty,
    /// Empty too, but rules are also drawn with it: `-` and `_`.
    Stroke,
    /// Probably empty, as `*` is.
    Filler,
    /// Nothing is written there.
    Blank,
    /// Its meaning depends on the rest of the board.
    Number(i8),
    Unknown,
}

impl Symbol {
    pub const BLANK: Self = Self { kind: Kind::Blank, written: ' ' };

    pub fn is_mark(&self) -> bool {
        matches!(self.kind, Kind::Mark(_))
    }

    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// One of the numbers that programs keep boards in.
    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Number(-1..=2))
    }

    pub fn is_unknown(&self) -> bool {
        self.kind == Kind::Unknown
    }

    pub fn is_stroke(&self) -> bool {
        matches!(self.kind, Kind::Stroke | Kind::Filler)
    }

    pub fn says_empty(&self) -> bool {
        self.kind == Kind::Empty || self.is_stroke()
    }
}

/// How many of these symbols pass a test.
pub fn count(symbols: &[Symbol], test: impl Fn(&Symbol) -> bool) -> usize {
    symbols.iter().filter(|symbol| test(symbol)).count()
}

fn usual_character(c: char) -> Kind {
    let is_in = |set: &str| set.chars().any(|other| other == c);
    match c {
        'X' | 'x' => Kind::Mark(Mark::X),
        'O' | 'o' => Kind::Mark(Mark::O),
        ' ' | '\u{a0}' => Kind::Blank,
        '.' | 'b' | 'B' => Kind::Empty,
        '-' | '_' => Kind::Stroke,
        '*' | '#' | '?' | '~' => Kind::Filler,
        '0'..='9' => Kind::Number((c as u8 - b'0') as i8),
        '\0'..='\x7f' => Kind::Unknown,
        // The letters among these are Cyrillic, Greek and full-width.
        _ if is_in("ХхΧχＸｘ×✕✖✗✘❌❎╳☓⨯🇽") => Kind::Mark(Mark::X),
        _ if is_in("ОоΟοＯｏ○◯〇⭕🅾🇴") => Kind::Mark(Mark::O),
        _ if is_in("·•∙⋅・．□☐▢⬜⬛◻◼◽◾▫▪🔲🔳➖") => Kind::Empty,
        _ if is_in("‐‑–—−＿－") => Kind::Stroke,
        _ => Kind::Unknown,
    }
}

fn usual_word(word: &str) -> Option<Kind> {
    const EMPTIES: [&str; 8] = ["none", "null", "nil", "nan", "na", "undefined", "empty", "blank"];
    if EMPTIES.iter().any(|empty| empty.eq_ignore_ascii_case(word)) {
        return Some(Kind::Empty);
    }
    small_number(word).map(Kind::Number)
}

/// One digit, as an integer or a float: `2`, `-1`, `1.`, `0.00`, `1.000e+00`, or a spreadsheet's `(1)`.
pub(super) fn small_number(word: &str) -> Option<i8> {
    let bracketed = word.strip_prefix('(').and_then(|word| word.strip_suffix(')'));
    let negative = word.strip_prefix(['-', '−']).or(bracketed);
    let digits = negative.or(word.strip_prefix('+')).unwrap_or(word).as_bytes();
    let digits =
        if let [start @ .., b'e' | b'E', b'+', b'0', b'0'] = digits { start } else { digits };
    let value = match digits {
        [digit @ b'0'..=b'9'] => digit - b'0',
        [digit @ b'0'..=b'9', b'.' | b',', zeros @ ..] if zeros.iter().all(|&c| c == b'0') => {
            digit - b'0'
        }
        _ => return None,
    } as i8;
    Some(if negative.is_some() { -value } else { value })
}

/// Whether it is written as a number. Parsing a float would bring large tables into the page.
pub(super) fn is_decimal(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.matches('.').count() < 2
        && text.bytes().all(|c| c.is_ascii_digit() || b"+-.eE".contains(&c))
}

/// What stands for X, for O and for an empty square, where the reader should not guess.
///
/// It parses from `X,O,EMPTY`, such as `1,2,0` or `red,blue,none`. `EMPTY` may be left blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols([String; 3]);

impl Symbols {
    /// For X, for O and for an empty square.
    #[doc(hidden)]
    pub const fn names(&self) -> &[String; 3] {
        &self.0
    }
}

/// The text was not three different symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give three different symbols, for X, O and an empty square, such as 1,2,0")]
#[non_exhaustive]
pub struct ParseSymbolsError;

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Self, ParseSymbolsError> {
        let visible = |name: &str| name.trim().chars().filter(|&c| !is_invisible(c)).collect();
        let names: Vec<String> = text.split(',').map(visible).collect();
        let [x, o, empty] = names.try_into().map_err(|_| ParseSymbolsError)?;
        let is_word = |name: &String| !name.is_empty() && !name.contains(char::is_whitespace);
        let words = is_word(&x) && is_word(&o) && (empty.is_empty() || is_word(&empty));
        let different = x != o && x != empty && o != empty;
        (words && different).then_some(Self([x, o, empty])).ok_or(ParseSymbolsError)
    }
}

/// What a game's boards look like.
#[derive(Debug)]
pub struct Shape {
    /// The places in a row, and on the whole board.
    pub width: usize,
    pub size: usize,
    /// Its own symbols beyond the usual ones, parted by spaces.
    pub symbols: &'static [(&'static str, Kind)],
}

/// The symbols in force: the usual ones, or else those given and the usual empties.
#[derive(Clone, Debug)]
pub struct Alphabet {
    pub shape: &'static Shape,
    given: Vec<(String, Kind)>,
}

impl Alphabet {
    pub fn new(shape: &'static Shape, symbols: Option<&[String; 3]>) -> Self {
        let kinds = [Kind::Mark(Mark::X), Kind::Mark(Mark::O), Kind::Empty];
        let given = symbols.into_iter().flatten().cloned().zip(kinds);
        Self { shape, given: given.filter(|(name, _)| !name.is_empty()).collect() }
    }

    pub fn is_given(&self) -> bool {
        !self.given.is_empty()
    }

    /// Whether the text starts with a given symbol, which is then no punctuation.
    pub fn claims(&self, text: &str) -> bool {
        self.given.iter().any(|(name, _)| text.starts_with(name.as_str()))
    }

    /// The symbol that a whole word names, as `X`, `None` and `-1.0` do.
    pub fn word(&self, word: &str) -> Option<Symbol> {
        let mut characters = word.chars().filter(|&c| !is_invisible(c));
        let written = characters.next()?;
        match characters.next() {
            None => Some(self.character(written)),
            Some(_) => Some(Symbol { kind: self.kind(word, usual_word(word))?, written }),
        }
    }

    pub fn character(&self, written: char) -> Symbol {
        let mut kind = usual_character(written);
        if self.is_given() || !self.shape.symbols.is_empty() {
            kind = self.kind(written.encode_utf8(&mut [0; 4]), Some(kind)).unwrap_or(kind);
        }
        if kind == Kind::Blank { Symbol::BLANK } else { Symbol { kind, written } }
    }

    /// Lets a given `1` cover `1.0`, and a given `X` cover `x` and `❌`.
    fn kind(&self, text: &str, usual: Option<Kind>) -> Option<Kind> {
        let alike = |name: &str| match usual {
            Some(Kind::Number(_)) => usual_word(name) == usual,
            Some(Kind::Mark(_)) => name.chars().map(usual_character).eq(usual),
            _ => name.eq_ignore_ascii_case(text),
        };
        let exact = self.given.iter().find(|(name, _)| name == text);
        let own = self.shape.symbols.iter().find(|(names, _)| is_among(text, names));
        let usual = own.map(|(_, kind)| *kind).or(usual);
        match (exact.or_else(|| self.given.iter().find(|(name, _)| alike(name))), usual) {
            (Some((_, Kind::Empty)), Some(Kind::Stroke)) => usual,
            (Some(&(_, kind)), _) => Some(kind),
            (None, Some(Kind::Mark(_))) if self.is_given() => Some(Kind::Unknown),
            (None, _) => usual,
        }
    }
}
