//! What a 3 by 3 lesson adds to its words.

use crate::{
    common::{Prospect, training, words::one_of},
    three::{
        Position, Rules,
        bots::Step,
        coach::{Sign, Voice},
        solver,
    },
};

pub type Lesson = training::Lesson<Rules>;
pub type Task = training::Task<Rules>;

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
