//! A list with a square on each line, as programs indent JSON.

use super::{meaning::Nine, output::Output, reading::Problem, symbol::Symbol, words::Word};

#[derive(Clone, Debug)]
pub(super) struct List {
    line: u64,
    nine: Nine,
    length: usize,
}

impl List {
    pub fn new(line: u64) -> Self {
        Self { line, nine: Nine::BLANK, length: 0 }
    }

    /// Takes a line, if it is a square or a bracket between rows.
    pub fn takes(&mut self, text: &str, words: &[Word]) -> bool {
        let item = text.trim().trim_end_matches(',');
        if matches!(item, "[" | "]") {
            return matches!(self.length, 3 | 6);
        }
        let is_square = words.len() == 1 + usize::from(text.contains(','))
            && words[0].size == 1
            && item.bytes().all(|byte| !b",[]".contains(&byte));
        if is_square {
            if let Some(square) = self.nine.symbols.get_mut(self.length) {
                *square = words[0].symbol;
            }
            self.length += 1;
        }
        is_square
    }

    /// Lists of other numbers are passed over.
    pub fn end(self, output: &mut Output) {
        let Self { line, nine, length } = self;
        let is_meant = length > 0 && !nine.is_numeric() || nine.count(Symbol::is_code) > 6;
        if is_meant || nine.is_numbered() {
            output.push(line, if length == 9 { Ok(nine) } else { Err(Problem::Squares(length)) });
        }
    }
}
