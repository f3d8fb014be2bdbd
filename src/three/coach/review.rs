//! A whole game, graded once.

use super::{Grade, Voice, review};
use crate::{common::Mark, three::Game};

/// A game with the grade of each move, told in one voice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Review {
    game: Game,
    grades: Vec<Grade>,
    voice: Voice,
}

#[doc(hidden)]
impl Review {
    pub fn new(game: Game, voice: Voice) -> Self {
        Self { grades: review(&game), game, voice }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }

    /// The grade of a move, counting from 1.
    pub fn grade(&self, ply: usize) -> Option<Grade> {
        self.grades.get(ply.checked_sub(1)?).copied()
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Grade> {
        self.grades.iter().copied().filter(Grade::is_mistake)
    }

    /// The move that settled the result: the loser's last mistake, or else an opening that won by
    /// force. With no loser it is the last mistake, and the listener's own if there is one.
    pub fn deciding_move(&self) -> Option<Grade> {
        let last = |by: &dyn Fn(Mark) -> bool| self.mistakes().rfind(|grade| by(grade.mark));
        match self.winner() {
            Some(winner) => last(&|mark| mark != winner).or_else(|| self.grade(1)),
            None => last(&|mark| self.voice.is_you(mark)).or_else(|| last(&|_| true)),
        }
    }

    /// The result and the count of mistakes, as two short sentences.
    pub fn headline(&self) -> String {
        self.voice.headline(self.game.position().outcome(), self.mistakes().count())
    }

    /// Why a game with no mistake in it was won all the same, if it was.
    pub fn won_from_the_start(&self) -> Option<String> {
        let (winner, opening) = (self.winner()?, self.grade(1)?.square);
        let why = || self.voice.won_by_force(winner, &self.voice.place(opening));
        self.mistakes().next().is_none().then(why)
    }

    pub fn winner(&self) -> Option<Mark> {
        self.game.position().outcome()?.winner()
    }
}

/// [`Review::won_from_the_start`], for a game between X and O.
pub fn won_from_the_start(game: &Game) -> Option<String> {
    Review::new(game.clone(), Voice::default().numbered()).won_from_the_start()
}
