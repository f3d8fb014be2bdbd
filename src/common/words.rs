//! Small pieces of English that sentences all over the product share.

use std::fmt::Display;

/// `1`, `1 and 2`, `1, 2 and 3`.
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&strings(items), " and ")
}

/// `1`, `1 or 2`, `1, 2 or 3`.
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(&strings(items), " or ")
}

/// `1, 2, 3`.
pub fn in_order<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    strings(items).join(", ")
}

/// `1 mark`, `2 marks`, `5,478 marks`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `19,683`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A clause, such as an error's, with a capital letter and a full stop.
pub fn sentence(clause: impl Display) -> String {
    capitalised(clause) + "."
}

/// With a capital letter.
pub fn capitalised(words: impl Display) -> String {
    let mut text = words.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The start of someone's text, with nothing in it that hides, or that a terminal would obey.
pub fn excerpt(text: &str, length: usize) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        '\0'..='\x1f' | '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
        // These have no width, or change the direction of what follows.
        '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(length).map(shown).collect();
    start + if rest.next().is_some() { "..." } else { "" }
}

fn strings<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn join(items: &[String], before_last: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => rest.join(", ") + before_last + last,
        _ => items.concat(),
    }
}
