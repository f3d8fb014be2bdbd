use super::{Credit, Feedback, Standing};
use crate::{
    common::Mark,
    three::{
        Board,
        check::{Verdict, check, is_reachable},
        coach::moves_told,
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
        let detail = match check(self.board, Mark::X) {
            Verdict::Reachable(proof) if !proof.history.moves().is_empty() => {
                format!("One game that reaches it is {}.", moves_told(&proof.history))
            }
            verdict => verdict.sentences().join(" "),
        };
        Feedback {
            standing,
            headline: format!("{word} It is {truth}."),
            detail,
            ..Feedback::default()
        }
    }
}
