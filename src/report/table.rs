//! Every position of a 3 by 3 game with its labels, for learning from.

use std::collections::HashMap;

use crate::{
    common::{Mark, Ruled, Value},
    three::{Game, Position, Rules, Square, every_position, solver},
};

/// One position. Each array is by square.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableRow {
    /// A shortest game to it, with X starting.
    pub game: Game,
    /// In Vanishing, 1 for each side's newest mark, up to 3 for the one that it loses next.
    /// Otherwise 0.
    pub ages: [u8; 9],
    /// For the side to move, unless the game is over.
    pub value: Option<Value>,
    /// For the side that makes it, if it is legal. The plies include the move.
    pub moves: [Option<Value>; 9],
    /// The side that has a line.
    pub winner: Option<Mark>,
    /// Rows share this number if they differ only by turning or mirroring. It counts from 0.
    pub symmetry: u32,
}

/// A row for each position that X can start, shortest first.
pub fn table(rules: Rules) -> impl Iterator<Item = TableRow> {
    let mut classes = HashMap::new();
    every_position(rules).into_iter().map(move |game| {
        let position = game.position();
        let ages = Square::ALL.map(|square| position.life(square).map_or(0, |life| 4 - life));
        let mut moves = [None; 9];
        for (square, value) in solver::move_values(position) {
            moves[square.index()] = Some(value);
        }
        let fresh = classes.len() as u32;
        let class = classes.entry((position.turn(), least_image(position, ages))).or_insert(fresh);
        let value = position.next().map(|_| solver::value(position));
        TableRow { ages, value, moves, winner: game.winner(), symmetry: *class, game }
    })
}

/// The same for all eight ways of looking at a position.
fn least_image(position: Position, ages: [u8; 9]) -> [(Option<Mark>, u8); 9] {
    const MIRRORED: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
    const TRANSPOSED: [usize; 9] = [0, 3, 6, 1, 4, 7, 2, 5, 8];
    let mut image = Square::ALL.map(|square| (position.board().get(square), ages[square.index()]));
    let mut least = image;
    for order in [MIRRORED, TRANSPOSED].repeat(4) {
        image = order.map(|index| image[index]);
        least = least.min(image);
    }
    least
}
