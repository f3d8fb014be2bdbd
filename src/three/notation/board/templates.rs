//! Lines in which each character has its place, so that a space can be a square.

use super::{grid::Row, meaning::Nine};
use crate::reading::{Alphabet, Symbol, is_bar, spelled};

/// Rows in a frame. Each `$` is a square.
const FRAMES: [&str; 11] = [
    "|$$$|",
    "|$ $ $|",
    "|$ $ $ |",
    "| $ $ $ |",
    "| $  $  $ |",
    "| $   $   $ |",
    "|_$_|_$_|_$_|",
    "| $ || $ || $ |",
    "| $ | | $ | | $ |",
    "|| $ || $ || $ ||",
    "|| $ ||   || $ ||   || $ ||",
];

/// A line's symbols, one for each character.
pub(super) struct Spelling(Vec<Symbol>);

impl Spelling {
    pub fn new(text: &str, alphabet: &Alphabet) -> Self {
        Self(spelled(text, alphabet).collect())
    }

    pub fn nine(&self, template: &str) -> Option<Nine> {
        self.squares(template).map(Nine::new)
    }

    pub fn row(&self, template: &str) -> Option<Row> {
        let squares = self.squares(template)?.try_into().ok()?;
        Some(if template.contains('_') { Row::underlined(squares) } else { Row::of(squares) })
    }

    /// The row that nine marks and spaces could be: a wide one, or one after a margin.
    pub fn spaced_row(&self) -> Option<Row> {
        let written = self.0.iter().copied().enumerate().filter(|(_, symbol)| !symbol.is_blank());
        let (offsets, symbols): (Vec<_>, Vec<_>) = written.unzip();
        let is_indented = offsets.len() <= 3 && offsets.first() >= Some(&4);
        let row =
            self.row("$   $   $").or(is_indented.then(|| Row { symbols, ..Row::default() }))?;
        Some(Row { offsets, width: self.0.len(), ..row })
    }

    pub fn framed_row(&self) -> Option<Row> {
        let row = FRAMES.iter().find_map(|frame| self.row(frame));
        row.filter(|row| !row.symbols.iter().any(|square| is_bar(square.written)))
    }

    /// What stands on each `$`, if the rest is as the template has it.
    fn squares(&self, template: &str) -> Option<Vec<Symbol>> {
        let places = || template.chars().zip(&self.0);
        let fits = |(wanted, symbol): (char, &Symbol)| match wanted {
            '$' => true,
            '|' => is_bar(symbol.written),
            ' ' => symbol.written.is_whitespace(),
            _ => symbol.written == wanted,
        };
        (template.len() == self.0.len() && places().all(fits))
            .then(|| places().filter(|(wanted, _)| *wanted == '$').map(|(_, it)| *it).collect())
    }
}
