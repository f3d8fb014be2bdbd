//! What a sheet calls its items: `Q1.`, `(b)`, `#10`, `Puzzle 4:` or `Ann:`.

use crate::{
    common::{Mark, words::excerpt},
    reading::words::{is_among, is_digits, whole_number},
};

/// Words that number the items of a sheet, each of which is owed a record.
const ITEMS: &str = "q question puzzle problem exercise task item no nr board position case";
/// Words that number other things too.
const HEADINGS: &str = "game match example test grid diagram figure";

#[derive(Clone, Debug)]
pub struct Label {
    /// As written, without a closing dot or colon.
    pub name: String,
    /// Whether it is an error for no record to follow.
    pub is_item: bool,
    /// Whether it numbers a game, which is owed one where games are read.
    pub is_game: bool,
    /// Whether it is a number alone, as that of a turn is too.
    pub is_bare: bool,
    /// Whether it opens a list, which may stand inside another item as `(a)` does under `2.`.
    pub starts_list: bool,
}

impl Label {
    /// The label that a line starts with, and the rest of the line.
    pub fn take(line: &str) -> Option<(Self, &str)> {
        let (_, text) = split(line, |c| matches!(c, b' ' | b'\t' | b'*' | b'=' | b'-'));
        let text = split(text, |c| c == b'#').1.strip_prefix(' ').unwrap_or(text);
        let (opening, rest) = split(text, |c| matches!(c, b'(' | b'[' | b'#'));
        let (word, number, rest) = word_and_number(rest)?;
        let (closing, after) = split(rest, |c| b".)]:".contains(&c));
        let next = after.split_whitespace().next().unwrap_or_default();
        let is_apart = after.is_empty() || after.starts_with([' ', '\t', '*']);
        let is_label = match (opening, closing) {
            // `[1] [X] [3]` is a row, and `[5]` a list.
            ("[", "]") => is_apart && !next.is_empty() && !after.contains('['),
            ("(", ")") | ("", ")" | ".)" | ":") | ("#", "" | "." | ":") => is_apart,
            ("", "" | ".") if !word.is_empty() => is_apart || after.starts_with(','),
            ("", "") => number.contains('.') && is_apart && !next.starts_with(char::is_numeric),
            // `1. -1. 0.` has no label, but `2.XO./.X./..O` does.
            ("", ".") if is_apart => !next.ends_with('.') || whole_number(next).is_none(),
            ("", ".") => {
                number > "00"
                    && is_digits(number)
                    && next.len() >= 9
                    && !next.contains(char::is_numeric)
            }
            _ => false,
        };
        let unnamed = if closing.ends_with([')', ']']) { after } else { rest };
        let label = Self {
            name: excerpt(is_label.then(|| &text[..text.len() - unnamed.len()])?, 40),
            is_item: is_among(word, ITEMS)
                || word.is_empty() && !closing.is_empty() && closing != ":",
            is_game: is_among(word, "game match"),
            is_bare: word.is_empty() && is_digits(number),
            starts_list: is_among(number, "1 a i"),
        };
        let after = after.strip_prefix("**").filter(|_| line.starts_with("**")).unwrap_or(after);
        Some((label, after.strip_prefix(' ').unwrap_or(after)))
    }
}

/// `Puzzle 4`, `Q1`, `2.1`, `b` or `iv`, and the rest of the text.
fn word_and_number(text: &str) -> Option<(&str, &str, &str)> {
    let (word, rest) = split(text, |c| c.is_ascii_alphabetic());
    let (between, after) = split(rest, |c| matches!(c, b' ' | b'.' | b'#'));
    let (digits, end) = split(after, |c| c.is_ascii_digit());
    // The number may have a second part, as in `Exercise 2.1`.
    let part = end.strip_prefix('.').map(|it| split(it, |c| c.is_ascii_digit()));
    let end = part.filter(|it| it.0.len() < 3 && it.0 > "0").map_or(end, |it| it.1);
    let is_known = || is_among(word, ITEMS) || is_among(word, HEADINGS);
    if (1..8).contains(&digits.len())
        && digits != "00"
        && if word.is_empty() { between.is_empty() } else { is_known() }
    {
        return Some((word, &after[..after.len() - end.len()], end));
    }
    let is_letter = word.len() == 1 && Mark::from_name(word).is_none();
    (is_letter || word.starts_with(['i', 'v']) && is_among(word, "ii iii iv vi vii viii ix"))
        .then_some(("", word, rest))
}

fn split(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|c| !test(c)).unwrap_or(text.len()))
}

/// Parts `Ann: …` or `board = …` into a label, unless the name just says what the record is, and
/// the rest of the line.
pub fn take_name<'a>(line: &'a str, ends: &[char]) -> Option<(Option<String>, &'a str)> {
    let end = line.find(ends)?;
    let (name, is_assigned) =
        (line[..end].trim_matches([' ', '\t', '*', '-']), line[end..].starts_with('='));
    let is_name = name.len() > 1
        && !name.starts_with('[')
        && name.contains(|c: char| c.is_alphabetic() && !"XOxo".contains(c));
    // `Legal moves` and `Ann's moves` are lists, but no games.
    if name.ends_with(" moves") && !is_assigned {
        return None;
    }
    let is_label = !is_assigned && !is_among(name, "board grid state position moves history game");
    (is_name || is_assigned).then(|| {
        (
            is_label.then(|| excerpt(name, 40)),
            line[end + 1..].strip_prefix(' ').unwrap_or(&line[end + 1..]),
        )
    })
}
