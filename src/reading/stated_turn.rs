//! What a record says about whose turn it is.

use std::cmp::Ordering;

use super::{
    board::Symbol,
    context::Context,
    note::{Note, Value},
    problem::Attempt,
    words::{is_among, side_named},
};
use crate::common::{Mark, words::excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedTurn {
    ToMove(Mark),
    /// In words, which may be about something else.
    Starts(Mark),
    /// In a field of the record, or in a link.
    Started(Mark),
}

impl StatedTurn {
    /// Finds `O to move`, `O's turn`, `next: O`, `O goes first` and the like.
    pub fn in_text(text: &str, has_colours: bool) -> Option<Self> {
        let words = text.split(|c: char| c.is_whitespace() || ",;()*\"'’:=".contains(c));
        let words = words.map(|word| word.trim_end_matches(['.', '?', '!']));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.iter().enumerate().find_map(|(at, word)| {
            let is_colour = |it: &(&str, Mark)| has_colours && is_among(word, it.0);
            let colour = || [("red", Mark::X), ("yellow", Mark::O)].into_iter().find(is_colour);
            let mark = Mark::from_name(word).or_else(|| Some(colour()?.1))?;
            let has = |offset: isize, list: &str| {
                let word = at.checked_add_signed(offset).and_then(|at| words.get(at));
                word.is_some_and(|word| is_among(word, list))
            };
            let is_next = has(1, "next") && at + 2 == words.len()
                || has(1, "to s") && has(2, "move play go turn")
                || has(1, "is moves plays goes") && has(2, "next")
                || has(-1, "next turn to_move")
                || has(-1, "move play player") && has(-2, "to next current");
            let is_last = at + 1 == words.len();
            let starts = has(1, "starts started starting begins")
                || has(1, "moves plays goes went") && has(2, "first")
                || has(1, "first") && at + 2 == words.len()
                || is_last && has(-1, "first starter")
                || is_last && has(-1, "player") && has(-2, "first starting");
            is_next.then_some(Self::ToMove(mark)).or(starts.then_some(Self::Starts(mark)))
        })
    }

    /// What a field `first` says. Its numbers mean what they do on a board.
    pub fn in_field(text: &str, context: &Context) -> Attempt<Option<Self>> {
        let mark = match Symbol::of_field(text, context) {
            _ if let Some(mark) = side_named(text, context.falls) => mark,
            Symbol::Mark(mark) => mark,
            Symbol::Number(1) => Mark::X,
            Symbol::Number(2 | -1) => Mark::O,
            Symbol::Empty(_) => return Ok(None),
            // `started` may be a date or a time.
            _ if text.matches(char::is_numeric).count() > 2 => return Ok(None),
            _ => Err(format!(
                "\"{}\" does not say whether X or O started: write one of them, or rename that field",
                excerpt(text, 24)
            ))?,
        };
        Ok(Some(Self::Started(mark)))
    }

    /// Who started, given how many marks each side has. A side with more is never to move.
    pub fn starter(self, marks: impl Fn(Mark) -> u32) -> Option<Mark> {
        match self {
            Self::Starts(mark) | Self::Started(mark) => Some(mark),
            Self::ToMove(mark) => match marks(mark).cmp(&marks(!mark)) {
                Ordering::Less => Some(!mark),
                Ordering::Equal => Some(mark),
                Ordering::Greater => None,
            },
        }
    }

    /// A note on it, given whether the starter was taken from it.
    pub fn note(self, is_followed: bool) -> Note {
        const CLAUSES: [&str; 4] = [
            "the text says that {} starts, but only the marks and the chosen starter were judged",
            "the text says that {} starts, and that was followed",
            "the text says that {} is to move, but only the marks and the chosen starter were judged",
            "the text says that {} is to move, and that was followed",
        ];
        let (Self::ToMove(mark) | Self::Starts(mark) | Self::Started(mark)) = self;
        let clause = 2 * usize::from(self == Self::ToMove(mark)) + usize::from(is_followed);
        Note::with(CLAUSES[clause], [Value::Symbol(['X', 'O'][mark as usize]); 2])
    }
}
