//! What a sheet calls its items: `Q1.`, `(b)`, `#10`, `Puzzle 4:`.

use std::collections::VecDeque;

use super::{names::is_among, record::Origin, said::Said, symbol::is_decimal};
use crate::common::words::excerpt;

/// Words that number the items of a sheet, each of which is owed an answer.
const ITEMS: &str = "q question puzzle problem exercise ex task item no nr board position case \
                     aufgabe exercice ejercicio esercizio opgave";
/// Words that number other things too.
const HEADINGS: &str = "game match round example test grid diagram figure move turn step row";

#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    /// As written, without a closing dot or colon.
    text: &'a str,
    /// The word before its number, if any.
    pub word: &'a str,
    pub number: &'a str,
    /// Whether it is surely an item, and so starts afresh.
    pub is_item: bool,
    /// Whether it is no usual label, so that it counts only above or before a board.
    pub is_loose: bool,
}

impl<'a> Label<'a> {
    /// The label that a line starts with, and the rest of the line.
    pub fn split(line: &'a str) -> Option<(Self, &'a str)> {
        Self::usual(line).or_else(|| Self::loose(line))
    }

    /// A numbered word alone (`Figure 2`), or anything numbered before a board (`1.2`, `A1.`, `①`).
    fn loose(line: &'a str) -> Option<(Self, &'a str)> {
        let (head, last) = line.trim_end().rsplit_once([' ', '\t'])?;
        let is_board = last.len() >= 9
            && last.contains(['X', 'O', 'x', 'o', '.'])
            && last.chars().all(|c| "XOxob._-/".contains(c));
        let (text, rest) = if is_board { line.split_at(head.len()) } else { (line, "") };
        let text = text.trim().trim_end_matches([' ', '.', ':', '-']);
        let (word, number) = text.split_once(' ').unwrap_or(("", text));
        let is_word = word.len() > 3 && word.chars().all(char::is_alphabetic);
        let is_number = number.len() < 7
            && number.ends_with(char::is_numeric)
            && number.chars().skip(usize::from(is_board)).all(|c| c == '.' || c.is_numeric());
        let label = Self { text, word, number, is_item: false, is_loose: true };
        (is_number && (is_word || is_board && word.is_empty())).then_some((label, rest))
    }

    fn usual(line: &'a str) -> Option<(Self, &'a str)> {
        let text = line.trim_start_matches([' ', '\t', '*', '=', '-', '>']);
        let text = text.trim_start_matches('#').strip_prefix(' ').unwrap_or(text);
        let (opening, rest) = take(text, |c| matches!(c, b'(' | b'[' | b'#'));
        let (word, rest) = take(rest, |c| c.is_ascii_alphabetic());
        let (between, after) = take(rest, |c| matches!(c, b' ' | b'.' | b'#'));
        let (digits, after) = take(after, |c| c.is_ascii_alphanumeric());
        let is_one_of = |words| is_among(word, words);
        let is_counted = match digits.as_bytes() {
            [b'0'..=b'9', middle @ .., last] => {
                middle.iter().all(u8::is_ascii_digit) && !b"XOxo".contains(last) && digits.len() < 8
            }
            [only] => only.is_ascii_digit() || between == " " && matches!(only, b'A'..=b'N'),
            _ => false,
        };
        let (word, number, rest) = match word {
            "" if is_counted && between.is_empty() => ("", digits, after),
            _ if is_counted && (is_one_of(ITEMS) || is_one_of(HEADINGS)) => (word, digits, after),
            _ if is_letter(word) => ("", word, rest),
            _ => return None,
        };
        // The number may have a second part, as in `Exercise 2.1`, and two closings, as in `1.)`.
        let (part, beyond) = take(rest.strip_prefix('.').unwrap_or(""), |c| c.is_ascii_digit());
        let has_part = part.starts_with(|c| c != '0')
            && part.len() < 3
            && !beyond.contains(char::is_numeric)
            && (!word.is_empty() || beyond.starts_with(' '));
        let rest =
            if has_part || part.is_empty() && beyond.starts_with(')') { beyond } else { rest };
        let closing = rest.bytes().next().filter(|c| b".)]:".contains(c));
        let after = &rest[usize::from(closing.is_some())..];
        let next = after.split([' ', '\t', ',']).find(|next| !next.is_empty()).unwrap_or("");
        let stands_apart = after.is_empty() || after.starts_with([' ', '\t', '*']);
        let is_label = match (opening, closing) {
            // `[1] [X] [3]` is a row, and `[5]` a list.
            ("[", Some(b']')) => stands_apart && !next.is_empty() && !after.contains('['),
            _ if opening.contains('[') || closing == Some(b']') => false,
            _ if !word.is_empty() => {
                closing.is_some() || stands_apart || after.starts_with([',', ';'])
            }
            ("#", _) => stands_apart && number.starts_with(|c: char| c.is_ascii_digit()),
            ("" | "(", Some(b')')) => true,
            ("", Some(b':')) => stands_apart,
            ("", None) => has_part,
            // Neither `1. -1. 0.` nor `1.0` has a label, but `2.XO./.X./..O` does.
            ("", Some(b'.')) if number.starts_with("00") => false,
            ("", Some(b'.')) if stands_apart => !next.contains('.') || !is_decimal(next),
            ("", Some(b'.')) => {
                number.parse::<u32>().is_ok_and(|number| number > 0)
                    && !next.contains(|c: char| c.is_ascii_digit())
                    && (next.len() >= 9 || next.contains(char::is_alphabetic))
            }
            _ => false,
        };
        let end = if matches!(closing, Some(b')' | b']')) { after } else { rest };
        let is_item =
            if word.is_empty() { closing != Some(b':') && !has_part } else { is_one_of(ITEMS) };
        let label =
            Self { text: &text[..text.len() - end.len()], word, number, is_item, is_loose: false };
        let unbolded = after.strip_prefix("**").filter(|_| line.trim_start().starts_with("**"));
        is_label.then_some((label, unbolded.unwrap_or(after)))
    }

    pub fn name(&self) -> String {
        excerpt(self.text, 40)
    }

    /// Whether it could open a list inside another item, as `(a)` does under `1.`.
    pub fn style(&self) -> (usize, bool) {
        (self.word.len(), self.number.starts_with(|c: char| c.is_ascii_digit()))
    }
}

fn take(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|c| !test(c)).unwrap_or(text.len()))
}

/// A letter or a Roman numeral, other than the marks.
fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if !b"XOxo".contains(letter))
        || is_among(word, "ii iii iv vi vii viii ix xi xii")
}

/// The labels, and the words about whose turn it is, that still wait for what they name.
#[derive(Clone, Debug, Default)]
pub struct Items {
    /// Several, where they stand side by side.
    waiting: VecDeque<Origin>,
    is_owed: bool,
    /// Whether more has been found since the last labels than they name.
    has_extra: bool,
    style: (usize, bool),
    /// Who is to move holds for one board, and who starts for all that follow.
    to_move: Option<Said>,
    starts: Option<Said>,
}

impl Items {
    /// Takes a line's labels, and gives the items before them that were left with no answer.
    pub fn open(&mut self, line: u64, labels: &[Label]) -> Vec<Origin> {
        let Some(first) = labels
            .first()
            .filter(|first| first.is_item || self.waiting.is_empty() || !self.is_owed)
        else {
            return Vec::new();
        };
        let is_inside = first.style() != self.style && ["1", "a", "A", "i"].contains(&first.number);
        self.is_owed &= !is_inside;
        let unanswered = self.close();
        self.waiting.extend(
            labels.iter().map(|label| Origin { label: Some(label.name()), ..Origin::at(line) }),
        );
        (self.is_owed, self.has_extra, self.style) = (first.is_item, false, first.style());
        unanswered
    }

    pub fn close(&mut self) -> Vec<Origin> {
        self.waiting.drain(..).filter(|_| self.is_owed).collect()
    }

    /// Whether an item waits that must have an answer.
    pub fn is_owed(&self) -> bool {
        self.is_owed && !self.waiting.is_empty()
    }

    /// Whether the last item has had its one answer, and nothing has come since.
    pub fn is_answered(&self) -> bool {
        self.is_owed && self.waiting.is_empty() && !self.has_extra
    }

    pub fn hear(&mut self, said: Option<Said>) {
        match said {
            Some(Said::ToMove(_)) => self.to_move = said,
            _ => self.starts = said.or(self.starts),
        }
    }

    /// The origin of what was found on this line.
    pub fn answer(&mut self, line: u64) -> Origin {
        self.has_extra |= self.waiting.is_empty();
        let label = self.waiting.pop_front().and_then(|item| item.label);
        self.waiting.iter_mut().for_each(|beside| beside.line = line);
        Origin { line, label, said: self.to_move.take().or(self.starts) }
    }
}
