//! A line as a row of a grid, and how sure that is.

use super::grid::{Doubt, Row, are_labels};
use crate::reading::{Symbol, Word, Words, count, is_bar, is_invisible, is_picture};

pub(super) fn row(text: &str, line: &Words) -> Option<Row> {
    let (words, has_prose) = (squares(text, line), line.has_prose());
    let (symbols, first) = (line.of(words), words.first()?);
    let [marks, numbers, unknown, blanks] =
        [Symbol::is_mark, Symbol::is_number, Symbol::is_unknown, Symbol::is_blank]
            .map(|test| count(symbols, test));
    let before = text[..first.bytes.start].trim_end();
    let stands_out = first.is_listed && (words.len() > 1 || numbers == 0)
        || marks + blanks + count(symbols, Symbol::says_empty) > 0
            && (before.is_empty() || before.trim_end_matches(['"', ' ']).ends_with([':', '=']));
    if has_prose
        && (symbols.len() - unknown < 3
            || !stands_out
            || symbols.len() - blanks < 2 && line.bars < 2 && !first.is_listed)
    {
        return None;
    }
    let written: Vec<Symbol> = symbols.iter().copied().filter(|it| !it.is_blank()).collect();
    let is_sized =
        matches!(written[..], [a, x, b] if a == b && a.is_number() && !a.is_code() && x.is_mark());
    let doubt = match written[..] {
        [a, b, c] if are_labels([a, b, c]) || is_sized => Some(Doubt::Strong),
        [label] if matches!(label.written, 'A'..='C' | 'a'..='c') && symbols.len() == 1 => {
            Some(Doubt::Strong)
        }
        _ if first.is_listed && symbols.len() >= 3 => None,
        [] if line.bars == 0 => Some(Doubt::Strong),
        _ if written.iter().all(Symbol::is_stroke) => Some(Doubt::Weak),
        _ if marks == 0
            && numbers > 0
            && (words.len() == 1 || written.len() < 3)
            && !line.has_fields =>
        {
            Some(Doubt::Strong)
        }
        _ if unknown == written.len()
            && (unknown < 3 || words.len() == 1 && !is_picture(written[0].written)) =>
        {
            return None;
        }
        _ if unknown == 3 && words.len() == 1 => Some(Doubt::Strong),
        _ => None,
    };
    let offsets = words.iter().flat_map(|word| {
        let start = text[..word.bytes.start].chars().filter(|&c| !is_invisible(c)).count();
        start..start + word.size()
    });
    let is_loose = !line.has_fields && !first.is_listed;
    let offsets = if is_loose && symbols.len() < 6 { offsets.collect() } else { Vec::new() };
    Some(Row {
        symbols: symbols.into(),
        offsets,
        width: text.chars().count(),
        doubt,
        is_barred: line.bars > 0,
        is_underlined: false,
    })
}

/// The words that could be squares.
fn squares<'a>(text: &str, line: &'a Words) -> &'a [Word] {
    match line.stretch() {
        // A remark may start like a square: `X O .   X to move`.
        [row @ .., last]
            if line.of(row).len() == 3
                && !text[last.bytes.end..].trim_start().starts_with(is_bar)
                && text[last.bytes.end..].contains(char::is_alphabetic) =>
        {
            row
        }
        words => words,
    }
}
