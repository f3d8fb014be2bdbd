//! A move as a person or a language model puts it.

use crate::common::Playable;

/// A number after one of these is no move.
const COUNTED: [&str; 3] = ["player", "turn", "step"];

/// The move that the numbers in some text name, counting from `base`: one number, or a row and a
/// column. Any other numbers make it none, since to pick among them would be a guess.
pub fn read<R: Playable>(text: &str, base: u8) -> Option<R::Move> {
    let text = text.to_ascii_lowercase();
    let (numbers, has_rows) = (numbers(&text), (R::MOVES.len() as u8) > (R::COLUMNS as u8));
    let index = |it: &Number, count: u8| (0..count).find(|&at| f64::from(at + base) == it.value);
    if let Some([row, column]) = pair(&numbers).filter(|_| has_rows) {
        return R::numbered(
            index(row, R::COLUMNS as u8)? * (R::COLUMNS as u8)
                + index(column, R::COLUMNS as u8)?
                + 1,
        );
    }
    let first = numbers.first()?;
    let is_the_move = |it: &Number| it.value == first.value && !it.is_coordinate(has_rows);
    R::numbered(index(first, R::MOVES.len() as u8)? + 1).filter(|_| numbers.iter().all(is_the_move))
}

/// Whether there are words around the numbers.
pub fn is_prose(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).count() > 2
}

struct Number<'a> {
    /// The text since the last number.
    before: &'a str,
    value: f64,
}

impl Number<'_> {
    fn last_word(&self) -> Option<&str> {
        self.before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())
    }

    /// Whether it is only a part of a place's name, as in `row 2` or `b2`.
    fn is_coordinate(&self, has_rows: bool) -> bool {
        self.last_word().is_some_and(|word| match word {
            "row" => self.before.trim_end().ends_with(word),
            "col" | "column" => has_rows && self.before.trim_end().ends_with(word),
            "a" | "b" | "c" | "d" | "e" | "f" | "g" | "r" => self.before.ends_with(word),
            _ => false,
        })
    }
}

fn numbers(mut text: &str) -> Vec<Number<'_>> {
    let mut numbers = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let (before, rest) = text.split_at(start);
        text = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let digits = rest[..rest.len() - text.len()].trim_end_matches('.');
        let is_negative =
            before.strip_suffix('-').is_some_and(|it| !it.ends_with(char::is_alphabetic));
        let value = digits.parse().ok().filter(|_| !is_negative).unwrap_or(f64::NAN);
        if !COUNTED.iter().any(|word| before.trim_end().ends_with(word)) {
            numbers.push(Number { before, value });
        }
    }
    numbers
}

/// The row and the column of `(1, 2)`, `R1C2` or `column 2, row 1`, but not of `1 or 2`.
fn pair<'a>(numbers: &'a [Number<'a>]) -> Option<[&'a Number<'a>; 2]> {
    let [first, second] = numbers else { return None };
    let is_comma = matches!(second.before.trim_matches([' ', '"', '\'']), "" | ",");
    match (first.last_word(), second.last_word()) {
        (Some("r" | "row"), Some("c" | "col" | "column")) => Some([first, second]),
        (Some("c" | "col" | "column"), Some("r" | "row")) => Some([second, first]),
        (None, None) if is_comma => Some([first, second]),
        _ if is_comma && first.before.ends_with(['(', '[']) => Some([first, second]),
        _ => None,
    }
}
