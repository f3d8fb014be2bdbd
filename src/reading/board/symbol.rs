//! What a character or a word can stand for on a board.

use crate::{
    common::Mark,
    reading::{
        context::Context,
        words::{is_among, unquoted, whole_number},
    },
};

/// What is written in one place. A word is kept as its first character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Mark(Mark),
    /// A disc: red is X.
    Colour(Mark, char),
    /// A space stands for nothing at all, and for a program's word for nothing.
    Empty(char),
    /// `b` and black, which are empty on some boards and O on others.
    Dark(char),
    /// Its meaning depends on the rest of the board.
    Number(i8),
    Unknown(char),
}

impl Symbol {
    pub const BLANK: Self = Self::Empty(' ');

    #[inline]
    pub fn of(c: char, context: &Context) -> Self {
        let is_in = |set: &str| !c.is_ascii() && set.contains(c);
        let usual = match c {
            'X' | 'x' => Self::Mark(Mark::X),
            'O' | 'o' => Self::Mark(Mark::O),
            ' ' | '.' | '-' | '_' | '*' | '#' | '?' | '~' => Self::Empty(c),
            '0'..='9' => Self::Number((c as u8 - b'0') as i8),
            'b' | 'B' => Self::Dark(c),
            // The letters among these are Cyrillic and Greek.
            _ if is_in("ХхΧχ×✕✖✗✘❌❎╳☓⨯🇽") => Self::Mark(Mark::X),
            _ if is_in("ОоΟο○◯〇⭕🅾🇴") => Self::Mark(Mark::O),
            _ if is_in("·•∙⋅・□☐▢⬜⬛◻◼◽◾▫▪🔲🔳➖") => {
                Self::Empty(c)
            }
            _ if !context.falls => Self::Unknown(c),
            'R' | 'r' | '🔴' | '🟥' => Self::Colour(Mark::X, c.to_ascii_uppercase()),
            'Y' | 'y' | '🟡' | '🟨' | '🔵' | '🟦' => {
                Self::Colour(Mark::O, c.to_ascii_uppercase())
            }
            '⚪' => Self::Empty(c),
            '⚫' => Self::Dark(c),
            _ => Self::Unknown(c),
        };
        if context.options.symbols.is_none() {
            usual
        } else {
            usual.or_given(c.encode_utf8(&mut [0; 4]), context)
        }
    }

    /// The one symbol that a whole field is, as `X`, `'o'`, `_X_`, `None` and `-1.0` are.
    pub fn of_field(field: &str, context: &Context) -> Self {
        if let &[only] = field.as_bytes() {
            return Self::of(only.into(), context);
        }
        let word = unquoted(field);
        // A quoted row keeps its spaces and underscores.
        let word = match word.trim() {
            _ if word.len() == context.width && word != field => word,
            padded if padded.len() > 2 => padded.trim_matches('_'),
            bare => bare,
        };
        let Some(first) = word.chars().next() else { return Self::BLANK };
        if word.len() == first.len_utf8() {
            return Self::of(first, context);
        }
        // `00` and `010` are several places.
        let is_one = first != '0' || word[1..].starts_with(['.', ',']);
        let usual = match whole_number(word).filter(|it| is_one && it.unsigned_abs() < 10) {
            Some(number) => Self::Number(number as i8),
            _ if is_among(word, "none null nil nan na undefined empty blank") => Self::BLANK,
            _ if !context.falls => Self::Unknown(first),
            _ if is_among(word, "red") => Self::Colour(Mark::X, 'R'),
            _ if is_among(word, "yellow blue black") => Self::Colour(Mark::O, first),
            _ => Self::Unknown(first),
        };
        usual.or_given(word, context)
    }

    /// The user's symbols replace all but the usual empties. A given `1` covers `1.0`.
    fn or_given(self, text: &str, context: &Context) -> Self {
        let Some(given) = &context.options.symbols else { return self };
        let is_alike = |name: &String| match self {
            Self::Number(number) => whole_number(name) == Some(number.into()),
            Self::Mark(mark) if mark.name().eq_ignore_ascii_case(name) => true,
            _ => name.eq_ignore_ascii_case(text),
        };
        let exact = given.0.iter().position(|name| name == text);
        match (exact.or_else(|| given.0.iter().position(is_alike)), self) {
            (Some(side @ ..2), _) => Self::Mark(Mark::ALL[side]),
            (_, Self::Empty(_)) => self,
            (Some(_), _) => Self::Empty('.'),
            (None, _) => Self::Unknown(text.chars().next().unwrap_or(' ')),
        }
    }

    pub const fn is_mark(&self) -> bool {
        matches!(self, Self::Mark(_) | Self::Colour(..))
    }

    pub const fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown(_))
    }

    pub const fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// One of the numbers that programs keep boards in.
    pub const fn is_code(&self) -> bool {
        matches!(self, Self::Number(-1..=2))
    }

    /// Whether lines are ruled with it too.
    pub const fn is_stroke(&self) -> bool {
        matches!(self, Self::Empty('-' | '_'))
    }
}
