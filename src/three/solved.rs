//! The values of the 3 by 3 games are in tables, so they need no solver of their own.

use std::hash::Hash;

use super::{
    bots::{Bot, Player},
    coach::{self, Explanation},
    rules::{Position, PositionKey, Rules, Square},
    solver, tactics,
};
use crate::common::{
    Mark, Rng, Value,
    game::{Explained, Playable, Solved},
};

impl Solved for Rules {
    type Solver = ();
    type Why = Explanation;
    type Key = PositionKey;

    const IS_ENUMERABLE: bool = true;

    fn solver(_: usize) {}

    fn key(position: Position) -> PositionKey {
        position.identity()
    }

    /// The least of the eight ways of looking at the position.
    fn symmetry_class(position: Position) -> impl Hash + Eq {
        const MIRRORED: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
        const TRANSPOSED: [usize; 9] = [0, 3, 6, 1, 4, 7, 2, 5, 8];
        let mut image =
            Square::ALL.map(|it| (position.board().get(it), Self::age(position, it.index())));
        let mut least = image;
        for order in [MIRRORED, TRANSPOSED].repeat(4) {
            image = order.map(|index| image[index]);
            least = least.min(image);
        }
        (position.turn(), least)
    }

    #[inline]
    fn value_within(position: Position, (): &mut (), _: u64) -> Option<Value> {
        Some(solver::value(position))
    }

    fn explain(position: Position, (): &mut ()) -> Vec<Explained<Self>> {
        let explained = |why: Explanation| Explained {
            choice: why.square,
            value: why.value,
            reason: why.reason.name(),
            why,
        };
        coach::explain_all(position).map(explained).collect()
    }

    fn winning_moves(position: Position, mark: Mark) -> Vec<Square> {
        tactics::winning_squares(position, mark).into_iter().collect()
    }

    fn choose(player: &str, position: Position, (): &mut (), rng: &mut Rng) -> Option<Square> {
        Player::from_name(player)?.choose(position, rng)
    }

    fn unavoidable_losses(self) -> Option<&'static str> {
        self.marks_vanish().then_some("As O it loses to an edge opening, as every player must.")
    }

    fn best_move(position: Position, (): &mut ()) -> Option<Square> {
        coach::best_line(position).next()
    }
}
