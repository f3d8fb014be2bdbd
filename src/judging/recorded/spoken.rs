//! A move as a person or a language model puts it.

use crate::judging::referee::{Move, Referee};

/// The move that the numbers in some text name, counting from `base`: one number, or a row and a
/// column. Any other numbers make it none, since to pick among them would be a guess.
pub fn read<R: Referee>(text: &str, base: u8) -> Option<Move<R>> {
    let index = |number: f64, count: u8| (0..count).find(|&at| f64::from(at + base) == number);
    match numbers(text)[..] {
        [number] => R::numbered(index(number, R::MOVES)? + 1),
        [row, column] if R::MOVES > R::WIDTH && is_pair(text) => {
            R::numbered(index(row, R::WIDTH)? * R::WIDTH + index(column, R::WIDTH)? + 1)
        }
        _ => None,
    }
}

/// Whether there are words around the numbers.
pub fn is_prose(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).count() > 2
}

fn numbers(text: &str) -> Vec<f64> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
    let numbers = pieces.filter(|piece| piece.contains(|c: char| c.is_ascii_digit()));
    numbers.take(3).map(|piece| piece.trim_end_matches('.').parse().unwrap_or(f64::NAN)).collect()
}

/// `(1, 2)`, `R1C2` or `row 1, column 2`, but not `1 or 2`.
fn is_pair(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    matches!(words[..], [] | ["r", "c"] | [.., "row", "col" | "column"])
}
