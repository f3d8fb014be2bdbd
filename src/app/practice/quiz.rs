use super::{Credit, Feedback, Standing};
use crate::{
    common::Mark,
    three::{
        Board,
        check::{check, is_reachable},
    },
};

/// Could this board occur, with X starting?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub board: Board,
    pub answer: Option<bool>,
}

impl Quiz {
    pub fn credit(self) -> Credit {
        match self.answer {
            None => Credit::Open,
            Some(answer) if answer == is_reachable(self.board, Mark::X) => Credit::Earned,
            Some(_) => Credit::Missed,
        }
    }

    pub fn feedback(self) -> Feedback {
        let (standing, word) = match self.credit() {
            Credit::Open => return Feedback::default(),
            Credit::Earned => (Standing::Met, "Right!"),
            Credit::Missed | Credit::Shown => (Standing::Missed, "Not quite."),
        };
        let truth = if is_reachable(self.board, Mark::X) { "possible" } else { "impossible" };
        let detail = check(self.board, Mark::X).sentences().join(" ");
        Feedback {
            standing,
            headline: format!("{word} It is {truth}."),
            detail,
            ..Feedback::default()
        }
    }
}
