//! The parts of a line that are no squares.

use super::symbol::Alphabet;

/// The length of what leads into a line and is no part of it: `12.`, `b)`, a bullet, a margin.
pub(super) fn preamble(line: &str, alphabet: &Alphabet) -> usize {
    let text = line.trim_start();
    let (first, rest) =
        text.split_at(text.bytes().position(|c| c == b' ' || c == b'\t').unwrap_or(text.len()));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    let next = rest.trim_start().split([' ', '\t', ',']).next().unwrap_or_default();
    let numbers_on = next.contains('.') && alphabet.word(next).is_some();
    let leads = match first.as_bytes().last() {
        Some(b'.') => is_number(&first[..first.len() - 1]) && !numbers_on && !next.is_empty(),
        Some(b')') => {
            first.len() <= 5 && (!first.starts_with('(') || is_number(&first[1..first.len() - 1]))
        }
        _ if matches!(first, "-" | "*" | "•") => {
            let is_row = next.chars().count() == 3 && next == rest.trim();
            is_row || next.starts_with(['[', '"', '\''])
        }
        _ => false,
    };
    let margin = line.len() - text.len();
    if leads {
        margin + first.len()
    } else if line.starts_with('\t') && !text.contains('\t') && text.contains(['|', ',', '│', ' '])
    {
        margin
    } else {
        0
    }
}

#[inline]
pub(super) fn ends_word(rest: &str) -> bool {
    matches!(rest.as_bytes(), [b'-', b'>', ..])
        || rest.starts_with(|c: char| {
            matches!(
                c,
                ',' | ';' | '/' | '\\' | ':' | '=' | '>' | '[' | ']' | '(' | ')' | '{' | '}'
            ) || c.is_whitespace()
                || is_bar(c)
        })
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '｜')
}

pub(super) fn is_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'%', ..] | [b'@', b'A'..=b'z', b'A'..=b'z', ..] | [b'/', b'/', b' ', ..] => true,
        // `# X #` is a row, and nine such squares are a board.
        [b'#', b' ', rest @ ..] => {
            !matches!(rest.len(), 0..=3 | 15) || rest.iter().any(|c| !b"# XOxo".contains(c))
        }
        _ => false,
    }
}

/// Strokes with joints, such as `---+---` and `|:-:|`, or box drawing.
pub(super) fn is_rule(text: &str) -> bool {
    let is_joint = |c: char| matches!(c, '+' | '=' | ':' | '\u{2500}'..='\u{2570}') && !is_bar(c);
    let is_drawn = |c: char| is_joint(c) || is_bar(c) || matches!(c, '-' | '_' | '—' | ' ');
    text.chars().all(is_drawn) && text.chars().any(is_joint)
}
