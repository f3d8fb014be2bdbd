//! A last look at a line with words in it, before it is passed over as a title.

use super::{
    line::Line,
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::Symbol,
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
        let bytes = self.text.as_bytes();
        let (mut named, mut is_html) = (0, false);
        for three in bytes.windows(3) {
            // Such as `Cell.X` and `Cell::Empty`.
            named += usize::from(matches!(
                three,
                [b'a'..=b'z', b'.', b'X' | b'O' | b'E'] | [b':', b':', b'X' | b'O' | b'E']
            ));
            is_html |= three == b"<td";
        }
        if named >= 3 || is_html {
            return Some(Problem::Notation);
        }
        // Such as `Puzzle 2: XO  X`, which has lost the spaces at its end.
        let rest = self.after_label().trim().as_bytes();
        let is_spaced =
            rest.iter().all(|c| b"XOxo ".contains(c)) && rest.windows(2).any(|two| two == b"  ");
        is_spaced.then_some(Problem::Spacing)
    }

    fn after_label(&self) -> &str {
        let colon = self.text.bytes().rposition(|c| c == b':');
        colon.and_then(|colon| self.text.get(colon + 1..)?.strip_prefix(' ')).unwrap_or(self.text)
    }
}
