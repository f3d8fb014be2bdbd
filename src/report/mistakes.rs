//! A game in a line. That takes only the result of each position, which is far quicker to find than
//! a whole grade.

use std::fmt;

use crate::common::{Outcome, Ruled, Solved, game::Step, words::in_order};

#[derive(Clone, Copy)]
pub struct Mistake<R: Solved> {
    /// Where it was made.
    pub position: R::Position,
    pub step: Step<R::Move>,
}

/// It prints as the game's moves, its result and its mistakes.
pub struct Mistakes<'a, R: Solved> {
    pub game: &'a R::Game,
    pub made: Vec<Mistake<R>>,
}

impl<'a, R: Solved> Mistakes<'a, R> {
    pub fn of(game: &'a R::Game, solver: &mut R::Solver) -> Self {
        let moves: Vec<_> = (1..).zip(game.transitions()).collect();
        let (mut made, mut later) = (Vec::new(), R::prospect(game.position(), solver));
        // From the end, so that each search finds the later ones already solved.
        for (ply, (position, choice, _)) in moves.into_iter().rev() {
            let (before, after) = (R::prospect(position, solver), !later);
            let step = Step { ply, mark: R::turn(position), choice, before, after };
            made.extend(step.is_mistake().then_some(Mistake { position, step }));
            later = before;
        }
        made.reverse();
        Self { game, made }
    }
}

impl<R: Solved> fmt::Display for Mistakes<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:9}  {} started. ", self.game.to_string(), self.game.first())?;
        match self.game.outcome() {
            Some(Outcome::Won(winner)) => write!(f, "{winner} won. "),
            Some(Outcome::Draw) => f.write_str("Drawn. "),
            None => f.write_str("Unfinished. "),
        }?;
        if self.made.is_empty() {
            return f.write_str("No mistakes.");
        }
        let entry = |Mistake { step, .. }: &Mistake<R>| {
            format!("{} (ply {})", R::entry(step.mark, step.choice), step.ply)
        };
        write!(f, "Mistakes: {}.", in_order(self.made.iter().map(entry)))
    }
}
