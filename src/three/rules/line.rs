use std::fmt;

use serde::Serialize;

use super::Squares;

/// A row, column or diagonal. It prints as `1-5-9` and serializes as `[1,5,9]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Line(Squares);

impl Line {
    /// The three rows, the three columns and the two diagonals.
    pub const ALL: [Self; 8] = [
        Self(Squares(0o007)),
        Self(Squares(0o070)),
        Self(Squares(0o700)),
        Self(Squares(0o111)),
        Self(Squares(0o222)),
        Self(Squares(0o444)),
        Self(Squares(0o421)),
        Self(Squares(0o124)),
    ];

    /// Its three squares.
    pub const fn squares(self) -> Squares {
        self.0
    }

    /// What it is called in a sentence, such as `the top row`.
    #[doc(hidden)]
    pub const fn name(self) -> &'static str {
        match self.0.0 {
            0o007 => "the top row",
            0o070 => "the middle row",
            0o700 => "the bottom row",
            0o111 => "the left column",
            0o222 => "the middle column",
            0o444 => "the right column",
            0o421 => "the diagonal 1-5-9",
            _ => "the diagonal 3-5-7",
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for square in self.0 {
            write!(f, "{separator}{square}")?;
            separator = "-";
        }
        Ok(())
    }
}

static HAS_LINE: [bool; Squares::SETS] = {
    let mut table = [false; Squares::SETS];
    let mut set = 0;
    while set < Squares::SETS {
        let mut line = 0;
        while line < Line::ALL.len() {
            let wanted = Line::ALL[line].0.index();
            table[set] |= set & wanted == wanted;
            line += 1;
        }
        set += 1;
    }
    table
};

impl Squares {
    /// Whether three of these squares make a line.
    #[inline]
    pub const fn has_line(self) -> bool {
        HAS_LINE[self.index()]
    }

    /// Every line that these squares make.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |line| (line.0 - self).is_empty())
    }
}
