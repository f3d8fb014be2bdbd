use super::{Credit, Feedback, Standing};
use crate::{
    app::games::{Taught, Told},
    common::Mark,
};

/// Could this board occur, with X starting?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz<G: Taught> {
    pub board: G::Board,
    pub answer: Option<bool>,
}

impl<G: Taught> Quiz<G> {
    pub fn credit(&self) -> Credit {
        match self.answer {
            None => Credit::Open,
            Some(answer) if answer == G::is_reachable(self.board, Mark::X) => Credit::Earned,
            Some(_) => Credit::Missed,
        }
    }

    /// Once it is answered.
    pub fn feedback(&self) -> Option<Feedback<G>> {
        let (standing, word) = match self.credit() {
            Credit::Open => return None,
            Credit::Earned => (Standing::Met, "Right!"),
            Credit::Missed | Credit::Shown => (Standing::Missed, "Not quite."),
        };
        let finding = G::finding(self.board, Mark::X);
        let truth = if finding.is_reachable { "possible" } else { "impossible" };
        let text = match finding.history {
            Some(game) if finding.is_reachable && !game.moves().is_empty() => {
                format!("One game that reaches it is {}.", game.moves_told())
            }
            _ => finding.sentences.join(" "),
        };
        Some(Feedback {
            standing,
            headline: format!("{word} It is {truth}."),
            told: Told::words(text),
        })
    }
}
