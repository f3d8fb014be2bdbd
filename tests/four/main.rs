//! Four in a Row, held against a naive model of the game on seeded games.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod model;

mod book;
mod bots;
mod check;
mod coach;
mod follow_up;
mod ladder;
mod lessons;
mod page;
mod plans;
mod puzzles;
mod review;
mod rules;
mod signs;
mod solver;

use model::Model;
use noughts::{
    Mark, Rng,
    four::{
        Book, Columns, Game, Place, Places, Position,
        notation::read_game,
        solver::{MoveValues, Solver},
        tactics,
    },
};

fn game(moves: &str) -> Game {
    read_game(moves, Mark::X).unwrap()
}

fn solver() -> Solver {
    Solver::new().with_book(Book::built_in())
}

/// The values of a board that the page sets, which must be quick even for a new solver.
#[track_caller]
fn cheap_values(position: Position) -> MoveValues {
    let mut solver = solver();
    let values = solver.move_values(position);
    assert!(solver.nodes() <= 300_000, "{} nodes for {position:?}", solver.nodes());
    values
}

fn indexes(columns: Columns) -> Vec<usize> {
    columns.into_iter().map(|column| column.index()).collect()
}

fn cell(place: Place) -> (usize, usize) {
    (place.column().index(), usize::from(place.row()) - 1)
}

fn cells(places: Places) -> Vec<(usize, usize)> {
    places.iter().map(cell).collect()
}

/// Whole games, started by each mark in turn. The players mostly avoid losing at once, so that
/// many games run long.
fn games(seed: u64, count: usize) -> Vec<Game> {
    let mut rng = Rng::new(seed);
    let mut play = |first| {
        let mut game = Game::new(first);
        while !game.position().is_over() {
            let (moves, safe) = (game.position().moves(), tactics::safe_moves(game.position()));
            let choices = if rng.below(12) == 0 { moves } else { safe.or(moves) };
            game.play(choices.pick(&mut rng).unwrap()).unwrap();
        }
        game
    };
    (0..count).map(|index| play(Mark::ALL[index % 2])).collect()
}

/// Every position of those games, with the model after the same moves.
fn positions(seed: u64, count: usize) -> Vec<(Position, Model)> {
    let stages = |game: Game| (0..=game.moves().len()).map(move |plies| game.up_to(plies));
    games(seed, count)
        .into_iter()
        .flat_map(stages)
        .map(|at| (at.position(), Model::of(&at)))
        .collect()
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(move |column| position.play(column).unwrap())
}
