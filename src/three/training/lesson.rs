//! What a lesson is made of.

use super::Aim;
use crate::{
    common::{Mark, Prospect, words::one_of},
    three::{
        Game, Position, Rules,
        bots::Step,
        coach::{Sign, Voice},
        notation::read_game,
        solver,
    },
};

#[derive(Debug, Eq)]
pub struct Lesson {
    /// Its name in links.
    pub slug: &'static str,
    pub title: &'static str,
    pub blocks: &'static [Block],
    pub tasks: &'static [Task],
}

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Text(&'static str),
    /// Numbered points, each with its opening words set apart.
    Points(&'static [(&'static str, &'static str)]),
    /// A diagram of how many lines pass through each square.
    LineCounts,
    /// Folded away under a heading.
    Spoiler(&'static str, &'static str),
}

/// Something to do on a lesson's board.
#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    pub rules: Rules,
    /// What has been played, with X starting.
    pub moves: &'static str,
    pub aim: Aim,
    pub prompt: &'static str,
}

impl Task {
    pub fn game(&self) -> Game {
        let game = read_game(self.moves, self.rules, Mark::X);
        game.unwrap_or_else(|_| Game::new(self.rules, Mark::X))
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Lesson {
    /// Whether its board names the step that applies.
    pub fn names_steps(&self) -> bool {
        self.slug == "steps"
    }
}

/// The step that applies and its squares, with a warning wherever the solver disagrees with it.
pub fn step_advice(position: Position) -> Option<(String, Vec<Sign>)> {
    let (step, squares) = Step::advise(position)?;
    let sound = squares & solver::holding_moves(position);
    let mut advice = format!("Step {}. {step}.", step.number());
    for (prospect, fate) in
        [(Prospect::Loss, "loses"), (Prospect::Draw, "only draws, when there is a win")]
    {
        let worse = (squares - sound)
            .filter(|square| solver::move_value(position, square).prospect() == prospect);
        if !worse.is_empty() {
            let places = one_of(worse.into_iter().map(|square| Voice::default().place(square)));
            advice += &format!(" The solver disagrees here: {places} {fate}.");
        }
    }
    let sign = |square| match sound.contains(square) {
        true => Sign::Better(position.turn(), square),
        false => Sign::Mistake(square),
    };
    Some((advice, squares.into_iter().map(sign).collect()))
}
