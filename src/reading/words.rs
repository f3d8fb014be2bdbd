//! Small tests on text that every format shares.

use std::borrow::Cow;

use crate::common::Mark;

/// Whether a word is in a list that spaces part, in either case.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&it| it == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of letters and digits in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The side that a whole word or field names: red is X.
pub fn side_named(name: &str, has_colours: bool) -> Option<Mark> {
    let [x, o] = if has_colours {
        ["x r red 🔴", "o y yellow blue black 🟡 🔵 ⚫"]
    } else {
        ["x ❌", "o ⭕"]
    };
    is_among(name, x).then_some(Mark::X).or_else(|| is_among(name, o).then_some(Mark::O))
}

/// Whether a line is a comment, or the fence around a block of Markdown.
pub fn is_comment(line: &str) -> bool {
    match line.trim_ascii_start().as_bytes() {
        [b'%', ..]
        | [b'/', b'/', ..]
        | [b'`', b'`', b'`', ..]
        | [b'#', b'#', b' ', ..]
        | [b'#', b'#', b'#', b' ', ..] => true,
        // `#` may also be an empty square.
        [b'#', b' ', rest @ ..] => {
            rest.len() < 3 || rest.iter().any(|it| !b"#XOxo |/".contains(it))
        }
        _ => false,
    }
}

/// Whether a line only rules off a table's header.
pub fn is_rule(line: &str) -> bool {
    line.contains("--") && !line.contains(|c| !"-+|=: ".contains(c))
}

/// Whether a row says, with hyphens, that its columns have no units.
pub fn is_units(fields: &[impl AsRef<str>]) -> bool {
    let mut written = fields.iter().map(|it| it.as_ref().trim()).filter(|it| !it.is_empty());
    fields.len() > 1 && written.next() == Some("-") && written.all(|it| it == "-")
}

/// What is written in a column of a row, if there is such a column.
pub fn field<'a>(fields: &[&'a str], column: Option<usize>) -> Option<&'a str> {
    Some(fields[column?].trim()).filter(|it| !it.is_empty())
}

/// The text as it was typed, before an editor or a terminal changed it, and with one kind of bar.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return text.into();
    }
    let (mut plain, mut characters) = (String::new(), text.chars());
    while let Some(c) = characters.next() {
        match c {
            // A terminal's colour code ends at its first letter.
            '\u{1b}' if characters.as_str().starts_with('[') => {
                characters.find(char::is_ascii_alphabetic);
            }
            '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' => {}
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '…' => plain.push_str("..."),
            '‐'..='—' | '−' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            // The full-width forms of ASCII.
            '！'..='～' => plain.extend(char::from_u32(c as u32 - 0xfee0)),
            _ => plain.push(c),
        }
    }
    plain.into()
}

/// Without the quotation marks or Markdown's emphasis around all of it.
pub fn unquoted(text: &str) -> &str {
    let inner = |mark: &&str| {
        let inner = text.trim().strip_prefix(mark)?.strip_suffix(mark)?;
        (!inner.contains(mark) && !inner.starts_with('*')).then_some(inner)
    };
    let is_quoted = text.trim_start().starts_with(['"', '\'', '`', '*']);
    is_quoted.then(|| ["\"", "'", "`", "**"].iter().find_map(inner)).flatten().unwrap_or(text)
}

/// A whole number, also as a program prints a float: `2`, `-1`, `1.`, `0.00` or `1.000e+00`.
pub fn whole_number(word: &str) -> Option<i32> {
    let word = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    let (whole, fraction) = word.split_once(['.', ',']).unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
