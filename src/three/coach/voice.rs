//! What sentences call the squares and the lines.

use crate::{
    common::{Voice, words::all_of},
    three::{Line, Square},
};

#[doc(hidden)]
impl Voice {
    /// `the top left corner`, `the top edge` or `the centre`.
    pub fn place(self, square: Square) -> String {
        let kind = match square {
            Square::CENTRE => "",
            _ if square.row() == 2 || square.column() == 2 => " edge",
            _ => " corner",
        };
        let number = if self.numbers { format!(" ({square})") } else { String::new() };
        format!("the {}{kind}{number}", square.place())
    }

    /// `the top row`, or `the top-left diagonal` for the one that starts there.
    pub fn line(self, line: Line) -> &'static str {
        match Line::ALL {
            [.., from_left, _] if line == from_left => "the top-left diagonal",
            [.., from_right] if line == from_right => "the top-right diagonal",
            _ => line.name(),
        }
    }

    pub(super) fn lines(self, lines: impl IntoIterator<Item = Line>) -> String {
        all_of(lines.into_iter().map(|line| self.line(line)))
    }
}
