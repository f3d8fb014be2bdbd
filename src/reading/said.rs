//! What the words beside a board say about whose turn it is.

use std::cmp::Ordering;

use crate::common::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    ToMove(Mark),
    Starts(Mark),
}

impl Said {
    /// Finds `O to move`, `O's turn`, `next: O`, `O goes first` and the like.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = text.replace(['\'', '’'], " ").replace([':', '='], " : ");
        let words = text.split([' ', '\t', ',', ';', '(', ')', '*', '"']);
        let words = words.map(|word| word.trim_end_matches(['.', '?', '!']));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.iter().enumerate().find_map(|(at, word)| {
            let mark = Mark::from_name(word)?;
            let has = |offset: isize, list: &str| {
                let word = at.checked_add_signed(offset).and_then(|at| words.get(at));
                word.is_some_and(|word| is_among(word, list))
            };
            let is_next = has(1, "to s") && has(2, "move play go turn")
                || has(1, "is moves plays goes") && has(2, "next")
                || has(-1, ":") && has(-2, "next turn to_move")
                || has(-1, ":") && has(-2, "move play player") && has(-3, "to next current");
            let starts =
                has(1, "starts begins") || has(1, "moves plays goes went") && has(2, "first");
            is_next.then_some(Self::ToMove(mark)).or(starts.then_some(Self::Starts(mark)))
        })
    }

    /// Who started, given how many marks each side has. A side with more is never to move.
    pub fn starter(self, marks: impl Fn(Mark) -> usize) -> Option<Mark> {
        match self {
            Self::Starts(mark) => Some(mark),
            Self::ToMove(mark) => match marks(mark).cmp(&marks(!mark)) {
                Ordering::Less => Some(!mark),
                Ordering::Equal => Some(mark),
                Ordering::Greater => None,
            },
        }
    }

    /// A note on it, given the starter that was taken from it, if one was.
    pub fn note(self, starter: Option<Mark>) -> String {
        let claim = match self {
            Self::ToMove(mark) => format!("the text says that {mark} is to move"),
            Self::Starts(mark) => format!("the text says that {mark} starts"),
        };
        match (self, starter) {
            (_, None) => format!("{claim}, but only the marks and the chosen starter were judged"),
            (Self::ToMove(_), Some(mark)) => {
                format!("{claim}, so {mark} was taken to have started")
            }
            (Self::Starts(_), Some(_)) => format!("{claim}, and that was followed"),
        }
    }
}

/// Whether a word is in a list that spaces part, in either case.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}
