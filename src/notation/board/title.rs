//! A last look at a line with words in it, before it is passed over as a title.

use super::{
    line::Line,
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::{Kind, Symbol},
};

impl Line<'_> {
    /// The board that nine spaces and marks are, alone or after a label.
    pub(super) fn spaced_board(&self) -> Option<Nine> {
        let text = self.after_label();
        let mut nine = Nine::new(&mut text.chars().map(|c| self.alphabet.character(c)));
        let marks = nine.count(Symbol::is_mark);
        let is_labelled = text.len() < self.text.len();
        nine.assumed = is_labelled.then_some(Assumption::Spacing);
        let is_board = marks + nine.count(Symbol::is_blank) == 9 && text.chars().count() == 9;
        (is_board && (marks > 0 || !is_labelled)).then_some(nine)
    }

    /// Why the line is an error, if it has squares that could not be read.
    pub(super) fn hidden_squares(&self) -> Option<Problem> {
        let is_mark = |c| self.alphabet.character(c).is_mark();
        let rest = self.after_label().trim();
        if rest.contains("  ") && rest.chars().all(|c| c == ' ' || is_mark(c)) {
            return Some(Problem::Spacing);
        }
        // Such as `Cell.X` and `Cell::Empty`.
        let is_square = |after: &&str| {
            let name = after.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
            matches!(name, "X" | "O")
                || self.alphabet.word(name).is_some_and(|symbol| symbol.kind == Kind::Empty)
        };
        let named = self.text.replace("::", ".").split('.').skip(1).filter(is_square).count();
        (named >= 3 || self.text.contains("<td")).then_some(Problem::Notation)
    }

    fn after_label(&self) -> &str {
        let colon = self.text.bytes().rposition(|c| c == b':');
        colon.and_then(|colon| self.text[colon + 1..].strip_prefix(' ')).unwrap_or(self.text)
    }
}
