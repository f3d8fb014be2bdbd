//! Four in a Row, as the shared code plays it.

use super::{
    bots::Player,
    notation::{self, MovesError},
    rules::{Board, Column, FourInARow, Game, IllegalMove, Place, Position, Turn},
    training::Theme,
};
use crate::common::{
    Mark, Outcome,
    comment::Comment,
    game::{Misread, Playable},
};

impl Playable for FourInARow {
    type Game = Game;
    type Position = Position;
    type Move = Column;
    type Board = Board;
    type Illegal = IllegalMove;
    type Theme = Theme;

    const EVERY: &[Self] = &[Self];
    const FOLDERS: [&str; 2] = ["noughts/four/", "noughts/four-link/"];
    const HAS_LADDER: bool = true;
    const ROWS: usize = 6;
    const COLUMNS: usize = 7;
    const MOVES: &[Column] = &Column::ALL;
    const NOUN: &str = "column";
    const NUMBERING: &str = "Columns are numbered 1 to 7, from the left.";

    fn name(self) -> &'static str {
        "four"
    }

    fn summary(self) -> &'static str {
        "A disc drops to the lowest empty place of its column. Four in a row, a column or a diagonal wins."
    }

    fn start(self, first: Mark) -> Position {
        Position::new(first)
    }

    #[inline]
    fn play(position: Position, column: Column) -> Result<Position, IllegalMove> {
        position.play(column)
    }

    fn turn(position: Position) -> Mark {
        position.turn()
    }

    #[inline]
    fn outcome(position: Position) -> Option<Outcome> {
        position.outcome()
    }

    fn board(position: Position) -> Board {
        position.board()
    }

    fn places(board: Board, mark: Mark) -> impl Iterator<Item = usize> {
        board.places(mark).iter().map(index)
    }

    fn lines(board: Board) -> Vec<Vec<usize>> {
        board.lines().map(|line| line.places().map(index).into()).collect()
    }

    fn players(self) -> Vec<&'static str> {
        Player::ALL.iter().map(|player| player.name()).collect()
    }

    fn comment(
        player: &str,
        mark: Mark,
        (before, column): (Position, Column),
        variety: u32,
    ) -> Option<Comment> {
        let turn = Turn { before, column, after: before.play(column).ok()? };
        Player::from_name(player)?.comment(mark, turn, variety)
    }

    fn read_game(self, moves: &str, first: Mark) -> Result<Game, Misread> {
        notation::read_game(moves, first).map_err(|error| match error {
            MovesError::Illegal(_) => Misread::Illegal(error.to_string()),
            _ => Misread::NotAMove(error.to_string()),
        })
    }

    fn read_move(typed: &str) -> Option<Column> {
        notation::read_column(typed)
    }
}

#[inline]
fn index(place: Place) -> usize {
    (FourInARow::ROWS - usize::from(place.row())) * FourInARow::COLUMNS + place.column().index()
}
