//! The names that headers give to squares.

use crate::{
    reading::{is_among, words_of},
    three::Square,
};

pub(super) fn names_square(word: &str) -> bool {
    const SQUARE: &str = "square sq cell pos position field tile box spot slot space board grid \
                          state col column feature attr attribute var";
    is_among(word, SQUARE)
}

/// Names such as `TL`, `top-left-square`, `NW`, `R1C1`, `cell_0_2` and `b3`, in any order.
pub(super) fn by_place(names: &[String]) -> Option<[usize; 9]> {
    let words = |name: &String| {
        let mut words = words_of(name);
        words.retain(|word| !names_square(word) && !is_among(word, "corner edge"));
        words
    };
    let names: Vec<String> = names.iter().map(|name| words(name).concat()).collect();
    let arrange = |place: &dyn Fn(&str) -> Option<(u8, u8)>| {
        let places: Vec<_> = names
            .iter()
            .map(|name| place(name).and_then(|(row, column)| Square::at(row, column)))
            .collect();
        let only = |square| {
            let mut columns = (0..places.len()).filter(|&column| places[column] == Some(square));
            columns.next().filter(|_| columns.next().is_none())
        };
        Square::ALL.into_iter().map(only).collect::<Option<Vec<usize>>>()?.try_into().ok()
    };
    let digits = |name: &str, from: u8| match name
        .bytes()
        .filter(u8::is_ascii_digit)
        .collect::<Vec<_>>()[..]
    {
        [column, row] if name.starts_with('c') && name.contains('r') || name.contains('y') => {
            Some((row - b'0' + 1 - from, column - b'0' + 1 - from))
        }
        [row, column] => Some((row - b'0' + 1 - from, column - b'0' + 1 - from)),
        _ => None,
    };
    // The header's own order says whether the letter of `b3` is its row or its column.
    let letter_is_row = names.windows(2).any(|pair| pair == ["a1", "a2"]);
    let lettered = |name: &str| match *name.as_bytes() {
        [letter @ b'a'..=b'c', digit @ b'1'..=b'3'] if letter_is_row => {
            Some((letter - b'a' + 1, digit - b'0'))
        }
        [letter @ b'a'..=b'c', digit @ b'1'..=b'3'] => Some((digit - b'0', letter - b'a' + 1)),
        _ => None,
    };
    let is_larger =
        names.iter().any(|name| ["a4", "d1", "03", "14", "r1c4", "r0c3"].contains(&name.as_str()));
    let numbered = || {
        arrange(&|name| digits(name, 0))
            .or_else(|| arrange(&|name| digits(name, 1)))
            .or_else(|| arrange(&lettered))
    };
    arrange(&worded).or_else(|| numbered().filter(|_| !is_larger))
}

fn worded(name: &str) -> Option<(u8, u8)> {
    const ROWS: [&[&str]; 3] = [
        &["top", "upper", "north", "t", "u", "n"],
        &MIDDLE,
        &["bottom", "lower", "south", "bot", "low", "b", "s"],
    ];
    const COLUMNS: [&[&str]; 3] =
        [&["left", "west", "l", "w"], &MIDDLE, &["right", "east", "r", "e"]];
    const MIDDLE: [&str; 7] = ["middle", "center", "centre", "mid", "m", "c", ""];
    let numbered = |words: [&'static [&'static str]; 3]| {
        (1..).zip(words).flat_map(|(at, words)| words.iter().map(move |word| (at, *word)))
    };
    numbered(ROWS).filter(|_| !name.is_empty()).find_map(|(row, word)| {
        let rest = [name.strip_prefix(word), name.strip_suffix(word)];
        Some((row, numbered(COLUMNS).find(|(_, word)| rest.contains(&Some(word)))?.0))
    })
}
