use super::{Checked, Ruled, Told};
use crate::{
    app::series::Playable,
    common::{
        Mark, Rng,
        training::{Challenge, Lesson, Task},
    },
};

pub type Theme<G> = <<G as Ruled>::Rules as Playable>::Theme;

/// A game with lessons and puzzles.
pub trait Taught: Checked {
    const LESSONS: &[Lesson<Self::Rules>];

    fn puzzle(theme: Theme<Self>, level: u8, rng: &mut Rng) -> Puzzle<Self>;

    /// The puzzle for a date written as a number, such as 20270131. It is the same for everyone.
    fn daily_puzzle(date: u32) -> Puzzle<Self>;

    /// The rules that a theme's puzzles are played under.
    fn rules_of(theme: Theme<Self>) -> Self::Rules;

    /// What a lesson says of the learner's turn, in place of the usual feedback.
    fn guidance(&self, _lesson: &Lesson<Self::Rules>) -> Option<Told<Self>> {
        None
    }

    fn set_up(task: &Task<Self::Rules>) -> Self {
        let game = task.rules.read_game(task.moves, Mark::X);
        game.unwrap_or_else(|_| task.rules.new_game(Mark::X))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G: Ruled> {
    pub theme: Theme<G>,
    pub task: String,
    pub challenge: Challenge<G>,
}
