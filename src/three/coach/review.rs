//! A whole game, graded once.

use super::{Grade, Voice, review};
use crate::{
    common::{
        Mark, Outcome,
        words::{count, sentence},
    },
    three::Game,
};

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
        let result = match self.game.position().outcome() {
            Some(Outcome::Won(winner)) => sentence(format!("{} won", self.voice.name(winner))),
            Some(Outcome::Draw) => "It was a draw.".into(),
            None => "It is unfinished.".into(),
        };
        match self.mistakes().count() {
            0 => format!("{result} Neither side made a mistake."),
            1 => format!("{result} There was one mistake."),
            mistakes => format!("{result} There were {}.", count(mistakes as u64, "mistake")),
        }
    }

    /// Why a game with no mistake in it was won all the same, if it was.
    pub fn won_from_the_start(&self) -> Option<String> {
        let (winner, opening) = (self.winner()?, self.grade(1)?.square);
        let (name, place) = (self.voice.name(winner), self.voice.place(opening));
        let tip =
            if self.voice.is_you(winner) { "" } else { " When you start, open there yourself." };
        let why =
            sentence(format!("{name} opened at {place}, which wins by force: no defence holds"));
        self.mistakes().next().is_none().then_some(why + tip)
    }

    pub fn winner(&self) -> Option<Mark> {
        self.game.position().outcome()?.winner()
    }
}

/// [`Review::won_from_the_start`], for a game between X and O.
pub fn won_from_the_start(game: &Game) -> Option<String> {
    Review::new(game.clone(), Voice::default().numbered()).won_from_the_start()
}
