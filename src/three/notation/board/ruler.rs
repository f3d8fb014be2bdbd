//! The labels over a grid, which show where its columns are even if spaces are its empty squares.

use super::{
    row::{Form, Row},
    symbol::{Alphabet, is_invisible},
};

/// Where on the line each column stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler([usize; 3]);

impl Ruler {
    /// The ruler that a line such as `  A B C` is.
    pub fn new(text: &str) -> Option<Self> {
        let mut written = written(text);
        let [a, b, c] = [written.next().filter(|a| a.0 > 0)?, written.next()?, written.next()?];
        (are_labels([a.1, b.1, c.1]) && written.next().is_none()).then_some(Self([a.0, b.0, c.0]))
    }

    /// The row that a line is, if it has a label and nothing else outside the columns.
    pub fn row(self, text: &str, alphabet: &Alphabet) -> Option<Row> {
        let mut written = written(text);
        let (_, label) = written.next().filter(|&(offset, label)| {
            offset < self.0[0] && matches!(label, '0'..='3' | 'a'..='c' | 'A'..='C')
        })?;
        let mut row = Row { length: 4, form: Form::Other, doubt: None, ..Row::BLANK };
        row.all[0] = alphabet.character(label);
        for (offset, c) in written {
            let column = self.0.iter().position(|&column| column == offset)?;
            row.all[column + 1] = Some(alphabet.character(c)).filter(|s| !s.is_unknown())?;
        }
        Some(row)
    }
}

/// Whether they count up or down, as `1 2 3` and `c b a` do.
pub(super) fn are_labels([first, middle, last]: [char; 3]) -> bool {
    let ends = (first.min(last), middle, first.max(last));
    matches!(ends, ('0', '1', '2') | ('1', '2', '3') | ('a', 'b', 'c') | ('A', 'B', 'C'))
}

/// Each character other than a space, and how many come before it.
fn written(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.chars().filter(|&c| !is_invisible(c)).enumerate().filter(|&(_, c)| c != ' ')
}
