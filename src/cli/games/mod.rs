//! How each game looks in a terminal. The commands are written over [`Printed`].

mod four;
mod four_signs;
mod three;

use super::draw::{self, BOLD, WARNING};
use crate::{
    app::{
        games::{AnyRules, Coached, Review, Solved, Step, Taught},
        link,
    },
    common::{Mark, Voice},
    judging::Example,
};

/// A nearly full board, the side to move, and the number of its only sound move.
pub type Trial = (&'static str, Mark, u8);

/// Boards for finding out how someone's function takes one. Each kind has both sides to move, and
/// the right move first, last and in between among the legal ones, so that no habit finds them all.
pub struct Trials {
    /// The side to move can win at once, and the other side threatens to win elsewhere.
    pub wins_under_threat: &'static [Trial],
    pub wins: &'static [Trial],
    pub blocks: &'static [Trial],
}

pub trait Printed: Solved<Game: Taught> + Into<AnyRules> {
    /// What to type for a move.
    const MOVE: &str;
    /// Some moves, as they would be typed.
    const SAMPLE_GAME: &str;
    const TRIALS: Trials;

    /// A board, with any line in square brackets.
    fn draw_board(board: Self::Board) -> String;

    /// The same, with round brackets for what [`Self::legend`] says.
    fn draw_game(game: &Self::Game) -> String;

    /// What round brackets mean, as a sentence, if these rules have any.
    fn legend(self) -> Option<&'static str>;

    /// What was wrong with a move and what would have been better, a line at a time. `in_full` puts
    /// the board after it first.
    fn explain_move(
        step: Step<Self::Move>,
        review: &Review<Self::Game>,
        in_full: bool,
        solver: &Self::Solver,
    ) -> Vec<String>;

    /// A game that a bot lost, told so that it can be followed with nothing else at hand.
    fn tell_loss(lost: &Example<Self::Game>, solver: &Self::Solver) -> String;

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

    /// What a move cost, and under that [`Self::explain_move`].
    fn tell_move(
        step: Step<Self::Move>,
        review: &Review<Self::Game>,
        in_full: bool,
        solver: &Self::Solver,
    ) -> String {
        let cost = format!("{WARNING}Move {}. {}{WARNING:#}", step.ply, review.cost(step));
        let lines = [vec![cost], Self::explain_move(step, review, in_full, solver)].concat();
        lines.join("\n").replace('\n', "\n  ").replace("\n  \n", "\n\n")
    }

    /// What the coach makes of a whole game.
    fn review(
        game: &Self::Game,
        voice: Voice,
        solver: &Self::Solver,
    ) -> Option<Review<Self::Game>> {
        Review::new(game.clone(), voice.numbered(), Self::Game::oracle(solver)).ok()
    }

    /// The result, and the move that there is most to learn from, on its board.
    fn tell_game(review: &Review<Self::Game>, solver: &Self::Solver) -> String {
        let headline =
            [Some(format!("{BOLD}{}{BOLD:#}", review.headline())), review.won_from_the_start()];
        let key_move = review
            .key_move()
            .map(|step| format!("\n{}", Self::tell_move(step, review, true, solver)));
        headline.into_iter().chain([key_move]).flatten().collect::<Vec<_>>().join("\n")
    }
}
