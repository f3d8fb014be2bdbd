//! The library, held against a naive model of the game in every position that play can reach.
//!
//! These are one test program, so that the model is explored and solved only once.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod atlas;
mod clauses;
mod memory;
mod model;

mod bots;
mod check;
mod comments;
mod crew;
mod drills;
mod folders;
mod ladder;
mod lessons;
mod links;
mod mistakes;
mod puzzles;
mod queen;
mod reasons;
mod review;
mod rules;
mod saved;
mod seats;
mod seeds;
mod sentences;
mod series;
mod solver;
mod steps;
mod stories;
mod tactics;

use noughts::{Game, Mark, Position, Rules, Square, Squares};

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn numbers(squares: Squares) -> Vec<u8> {
    squares.into_iter().map(Square::number).collect()
}

fn squares(moves: &str) -> Vec<Square> {
    moves.bytes().map(|digit| square(digit - b'0')).collect()
}

fn set(numbers: &str) -> Squares {
    squares(numbers).into_iter().collect()
}

/// The game that these moves make when X starts.
fn game(rules: Rules, moves: &str) -> Game {
    Game::replay(rules, Mark::X, &squares(moves)).unwrap()
}

fn classic(moves: &str) -> Position {
    game(Rules::Classic, moves).position()
}

fn vanishing(moves: &str) -> Position {
    game(Rules::Vanishing, moves).position()
}

const DRAWN_ON_PLY_60: &str = "435891724683179468217395481627549862714536827945683724591682";
const WON_ON_PLY_60: &str = "628935461793284516937245896732514873296148753691475286394758";
