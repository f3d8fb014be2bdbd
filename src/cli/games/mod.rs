//! How each game looks in a terminal. The commands are written over [`Printed`].

mod four;
mod three;

use super::draw::{self, WARNING};
use crate::{
    app::{games::Review, link, read::Readable},
    common::{Mark, Voice},
    judging::Example,
    report::Grade,
};

/// A board, the side to move, and the move that wins at once. The other side threatens to win
/// elsewhere, and no two legal moves are next to each other, so an answer that is out by one is
/// never legal. On three by three no other move wins later, as a minimax might prefer that one.
pub type Trial = (&'static str, Mark, u8);

pub trait Printed: Readable {
    /// What to type for a move.
    const MOVE: &str;
    /// Some moves, as they would be typed.
    const SAMPLE_GAME: &str;
    /// For finding out how someone's function takes a board.
    const TRIALS: [Trial; 6];

    /// A board, with any line in square brackets.
    fn draw_board(board: Self::Board) -> String;

    /// The same, with round brackets for what [`Self::legend`] says.
    fn draw_game(game: &Self::Game) -> String;

    /// What round brackets mean, as a sentence, if these rules have any.
    fn legend(self) -> Option<&'static str>;

    /// Why a mistake was one, and what would have held, a line at a time.
    fn explain_mistake(grade: &Grade<Self>, voice: Voice, solver: &mut Self::Solver)
    -> Vec<String>;

    /// A game that a bot lost, told so that it can be followed with nothing else at hand.
    fn tell_loss(lost: &Example<Self::Game>) -> String;

    /// What stands under the board while a person chooses a move.
    fn footnote(_game: &Self::Game) -> Option<String> {
        None
    }

    /// Where to see the whole review of a match.
    fn full_review(game: &Self::Game) -> String {
        link::to_review(game)
    }

    /// [`Self::draw_game`], with a line on the mark that vanishes next.
    fn draw_alone(game: &Self::Game) -> String {
        let note = draw::vanishing(game).map(|note| format!("\n{note}"));
        Self::draw_game(game) + &note.unwrap_or_default()
    }

    /// What a mistake cost, and under that [`Self::explain_mistake`].
    fn tell_mistake(
        grade: &Grade<Self>,
        review: &Review<Self::Game>,
        solver: &mut Self::Solver,
    ) -> String {
        let cost =
            format!("{WARNING}Move {}. {}{WARNING:#}", grade.step.ply, review.cost(grade.step));
        [vec![cost], Self::explain_mistake(grade, review.voice, solver)].concat().join("\n  ")
    }
}
