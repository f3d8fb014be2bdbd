//! What sentences call the sides, the squares and the lines.

use crate::{
    common::{Mark, words::all_of},
    three::{Line, Square, bots::Player},
};

/// Who is being spoken to. By default the sides are X and O, and nothing has a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Voice {
    you: Option<Mark>,
    rival: Option<Player>,
    numbers: bool,
}

#[doc(hidden)]
impl Voice {
    /// For the person who plays this mark, against a bot or just the other mark.
    pub const fn to(you: Mark, rival: Option<Player>) -> Self {
        Self { you: Some(you), rival, numbers: false }
    }

    /// With each square's number after its place, for where squares are typed.
    pub const fn numbered(self) -> Self {
        Self { numbers: true, ..self }
    }

    pub fn is_you(self, mark: Mark) -> bool {
        self.you == Some(mark)
    }

    /// `you`, `Queen` or `X`.
    pub fn name(self, mark: Mark) -> String {
        match self.rival {
            _ if self.is_you(mark) => "you".into(),
            Some(bot) => bot.to_string(),
            None => mark.to_string(),
        }
    }

    /// `your`, `Queen's` or `X's`.
    pub fn whose(self, mark: Mark) -> String {
        if self.is_you(mark) { "your".into() } else { self.name(mark) + "'s" }
    }

    /// `you win` or `Queen wins`.
    pub fn does(self, mark: Mark, verb: &str) -> String {
        format!("{} {}", self.name(mark), self.verb(mark, verb))
    }

    pub(super) fn verb(self, mark: Mark, verb: &str) -> String {
        format!("{verb}{}", if self.is_you(mark) { "" } else { "s" })
    }

    /// A side that the sentence has already named.
    pub(super) fn again(self, mark: Mark) -> String {
        let is_queen = self.rival == Some(Player::Queen) && !self.is_you(mark);
        if is_queen { "she".into() } else { self.name(mark) }
    }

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
