//! Parts a stretch of text into the symbols of its places.

use super::symbol::Symbol;
use crate::reading::{context::Context, words::unquoted};

/// The symbols of a row or of a flat board. Where the text can be parted in several ways, it takes
/// the one that gives `count` of them.
pub fn cut(text: &str, count: usize, context: &Context) -> Vec<Symbol> {
    if text.contains(['[', '(', '{', ']']) {
        return cut(&unbracketed(text), count, context);
    }
    let text = unquoted(text);
    let (trimmed, is_blank) = (text.trim(), |piece: &mut &str| piece.trim().is_empty());
    let is_tabbed = trimmed.contains('\t') || text.matches('\t').count() + 1 == count;
    let mut pieces: Vec<&str> = match trimmed.chars().find(|c| "|;,".contains(*c)) {
        Some('|') => return between_bars(text, count, context),
        Some(separator) => text.split(separator).collect(),
        None if is_tabbed => text.split('\t').collect(),
        // NumPy parts its strings by spaces.
        None if trimmed.starts_with('\'') => trimmed.split('\'').skip(1).step_by(2).collect(),
        None => return unparted(text, count, context),
    };
    // A spreadsheet adds empty cells after a row.
    let may_trail = pieces.len() != context.size && !text.contains(['"', '\'']);
    while may_trail && pieces.len() > count && pieces.pop_if(is_blank).is_some() {}
    pieces.into_iter().map(|piece| Symbol::of_field(piece, context)).collect()
}

/// Without the brackets of a list, of boxes as in `[X][ ]`, or those that highlight a mark.
fn unbracketed(text: &str) -> String {
    let is_boxes = text.contains("][") && text.trim().starts_with('[') && !text.contains(',');
    let text = if is_boxes { text.replace("][", "|") } else { text.into() };
    let inner = text.trim_start_matches([' ', ',']).trim_end_matches([' ', ',', ';']);
    let is_list = inner.starts_with(['[', '(', '{']) && !inner.contains("]|");
    let inner = if is_list { inner.trim_start_matches(['[', '(', '{', ' ']) } else { &text };
    let inner = if is_boxes { &text.trim()[1..] } else { inner };
    let gap = if inner.contains('|') { " " } else { "" };
    inner.replace(['[', '(', '{', ']', ')', '}'], gap)
}

/// Words, or else characters, among which a space is an empty place.
fn unparted(text: &str, count: usize, context: &Context) -> Vec<Symbol> {
    let spelled = |text: &str| text.chars().map(|c| Symbol::of(c, context)).collect::<Vec<_>>();
    let word = |word: &str| match Symbol::of_field(word, context) {
        symbol if symbol.is_known() && !word.contains('_') => vec![symbol],
        _ => spelled(word),
    };
    let (words, is_one) = (text.split_whitespace(), |it| Symbol::of_field(it, context));
    match words.clone().count() {
        _ if text.chars().count() == count && !text.contains(char::is_numeric) => spelled(text),
        1 => spelled(text.trim()),
        found if found == count => words.map(is_one).collect(),
        _ => words.flat_map(word).collect(),
    }
}

fn between_bars(text: &str, count: usize, context: &Context) -> Vec<Symbol> {
    if text.contains("|| ") && text.contains(" ||") {
        return between_bars(&text.replace("||", "|"), count, context);
    }
    let pieces: Vec<&str> = text.split('|').collect();
    let is_blank = |piece: &str| piece.trim().is_empty();
    let inner = match pieces[..] {
        [left, only, right] if is_blank(left) && is_blank(right) && only.len() >= count => {
            return framed(only, count, context);
        }
        ["", only, ""] if !only.is_empty() => &pieces[..],
        ["", ref inner @ .., ""] => inner,
        _ if pieces.len() == count => &pieces[..],
        [left, ref inner @ .., right]
            if is_blank(left) && is_blank(right) && inner.len() >= count =>
        {
            inner
        }
        [ref inner @ .., ""] => inner,
        [left, ref inner @ ..] if is_blank(left) => inner,
        _ => &pieces[..],
    };
    inner.iter().map(|piece| Symbol::of_field(piece, context)).collect()
}

/// A row with a bar at each end and none within. Its width shows where its empty places are.
fn framed(inner: &str, count: usize, context: &Context) -> Vec<Symbol> {
    let (start, step) = match inner.chars().count() {
        width if width + 1 == 2 * count => (0, 2),
        width if width == 2 * count + 1 => (1, 2),
        width if width == 3 * count => (1, 3),
        _ => return unparted(inner, count, context),
    };
    if inner.chars().enumerate().any(|(at, c)| c != ' ' && at % step != start) {
        return unparted(inner, count, context);
    }
    inner.chars().skip(start).step_by(step).map(|c| Symbol::of(c, context)).collect()
}
