//! What stands around the squares on a line: labels, bullets, comments and blanks to fill in.

use crate::{
    common::words::excerpt,
    reading::{Alphabet, Label, names_board},
};

const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// The first item on a line such as `(a) XO..X...O   (b) XX.......`, and the others.
pub(super) fn first_item(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = Label::split(text)?;
    let body = rest.trim_start();
    let starts_item = |at: &usize| {
        body[..*at].len() >= 9
            && Label::split(&body[*at..]).is_some_and(|(next, after)| {
                next.is_item && next.style() == first.style() && !after.trim().is_empty()
            })
    };
    let at = body.match_indices("  ").map(|(at, _)| at).take(20).find(starts_item)?;
    Some(text.split_at(text.len() - body.len() + at))
}

/// The labels that a line starts with, and the rest of it.
pub(super) fn labels(text: &str) -> Option<(Vec<Label<'_>>, &str)> {
    let (first, mut rest) = Label::split(text)?;
    let mut labels = vec![first];
    while let Some((next, after)) = Label::split(rest).filter(|_| rest.starts_with([' ', '\t'])) {
        labels.push(next);
        rest = after;
    }
    // `1. (a) XO.` has one item, not two side by side.
    labels.drain(..if rest.trim().is_empty() { 0 } else { labels.len() - 1 });
    Some((labels, rest))
}

/// The rest of a line after spaces for its labels, so that its columns stay where they were.
pub(super) fn unlabelled(text: &str, rest: &str) -> String {
    let is_spaced = |nine: &&str| {
        nine.len() == 9 && nine.contains(' ') && nine.bytes().all(|c| b"XOxo ".contains(&c))
    };
    if let Some(nine) = rest.strip_prefix(' ').filter(is_spaced) {
        return nine.into();
    }
    // In `Task 1 - X O .` the dash is no square, since a whole row follows it.
    let is_row = |row: &&str| match row.matches('|').count() {
        0 => row.split_whitespace().map(str::len).eq([1; 3]),
        bars => bars == if row.trim_start().starts_with('|') { 4 } else { 2 },
    };
    let rest = rest.strip_prefix(" - ").filter(is_row).unwrap_or(rest);
    let rest = rest.strip_prefix(DELIMITERS).unwrap_or(rest);
    let rest = if rest.trim_matches(DELIMITERS).is_empty() { "" } else { rest };
    " ".repeat(text[..text.len() - rest.len()].chars().count()) + rest
}

/// How many delimiters part a line's cells.
pub(super) fn delimiters(text: &str) -> usize {
    text.matches(DELIMITERS).count()
}

/// Whether a line's first cell is a margin: a lone tab, or a spreadsheet's column of labels.
pub(super) fn has_margin(text: &str, labelled_delimiters: Option<usize>) -> bool {
    let is_indented = |rest: &str| !rest.contains('\t') && rest.contains(['|', ',', ' ']);
    text.strip_prefix('\t').is_some_and(is_indented)
        || text.starts_with(DELIMITERS) && labelled_delimiters == Some(delimiters(text))
}

/// Without a blank to fill in beside the squares, such as `Why? ____`.
pub(super) fn without_prompt(text: &str) -> &str {
    let is_beside = |(squares, prompt): &(&str, &str)| {
        prompt.starts_with(char::is_alphabetic)
            && (prompt.contains("? _") || prompt.contains(": _"))
            && !squares.trim().is_empty()
            && squares.chars().all(|c| !c.is_alphabetic() || "XOxo".contains(c))
    };
    let halves = text.ends_with('_').then(|| text.rsplit_once("  ")).flatten();
    halves.filter(is_beside).map_or(text, |(squares, _)| squares.trim_end())
}

/// Without a first character that is a bullet or a quotation's margin, rather than an empty square.
pub(super) fn without_bullet(text: &str) -> &str {
    let is_bulleted = |rest: &&str| {
        let item = rest.trim();
        text.trim_start().starts_with('>') && !rest.starts_with('>')
            || rest.starts_with(' ')
                && (item.starts_with(['[', '"', '\''])
                    || item.chars().count() >= 3 && !item.contains([' ', '|', '\t', ',']))
    };
    text.trim_start().strip_prefix(['-', '*', '•', '>']).filter(is_bulleted).unwrap_or(text)
}

/// A comment, a fence, or a blank for a mark such as `Total: ___ / 4`.
pub(super) fn is_comment(text: &str, alphabet: &Alphabet) -> bool {
    let is_mark = |(before, most): (&str, &str)| {
        before.contains(": _") && !before.contains('/') && most.trim().parse::<u16>().is_ok()
    };
    text.starts_with("# ") && !alphabet.claims(text) && text.contains(|c| !"# XOxo".contains(c))
        || text.trim() == "```"
        || text.rsplit_once('/').is_some_and(is_mark)
}

/// How many dots a line has, if it has nothing else. A word processor makes one sign of three.
pub(super) fn dots(text: &str) -> Option<usize> {
    let each = text.trim().chars().map(|c| match c {
        '.' => Some(1),
        '…' => Some(3),
        _ => None,
    });
    each.sum()
}

/// The name before a board, as in `Ann: XO..X...O`.
pub(super) fn name(text: &str) -> Option<String> {
    let (name, _) = text.trim_start().split_once(": ")?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphabetic() || " .-'’".contains(c))
        && name.chars().any(|c| c.is_alphabetic() && !"XOxo".contains(c))
        && name.split(' ').count() <= 3
        && !names_board(name);
    is_name.then(|| excerpt(name, 40))
}

/// What the lines of a list have in common: a number first, or as many delimiters.
pub(super) fn pattern(text: &str) -> (bool, usize) {
    let has_fields = !text.contains(", ");
    (text.trim_start().starts_with(char::is_numeric), if has_fields { delimiters(text) } else { 0 })
}
