//! All that the formats know of the game, and the options that stay the same throughout a text.

use super::{
    options::{Options, Wanted},
    problem::Problem,
};
use crate::common::{Playable, words::count};

#[derive(Clone, Debug)]
pub struct Context {
    pub width: usize,
    pub height: usize,
    pub size: usize,
    /// Whether a move names only a column, down which the mark falls.
    pub falls: bool,
    pub options: Options,
}

impl Context {
    pub const fn new<R: Playable>(options: Options) -> Self {
        let falls = R::MOVES.len() < R::PLACES;
        Self { width: R::COLUMNS, height: R::ROWS, size: R::PLACES, falls, options }
    }

    pub fn wants(&self, wanted: Wanted) -> bool {
        self.options.wanted == wanted
    }

    /// Whether moves alone are a record, on a line or on a run of lines.
    pub fn reads_games(&self) -> bool {
        self.wants(Wanted::Games) || self.wants(Wanted::Positions)
    }

    /// Where a place comes if the board is written a column at a time, each from the bottom up.
    pub const fn by_columns(&self, index: usize) -> usize {
        index % self.width * self.height + self.height - 1 - index / self.width
    }

    /// The index of the same column in the row as far from the other end.
    pub const fn upside_down(&self, index: usize) -> usize {
        (self.height - 1 - index / self.width) * self.width + index % self.width
    }

    pub const fn example(&self) -> &'static str {
        if self.falls { "......./......./......./......./...O.../...X..." } else { "XO..X...O" }
    }

    /// `8 squares` or `41 places`.
    pub fn places(&self, number: usize) -> String {
        count(number as u64, if self.falls { "place" } else { "square" })
    }

    pub fn not_a_board(&self, cause: String) -> Problem {
        format!("{cause}: not a {} by {} board", self.width, self.height).into()
    }

    /// Says that nothing was found, and shows a form that is read.
    pub fn nothing(&self) -> Problem {
        let (board, game) = (self.example(), if self.falls { "4453" } else { "1593" });
        Problem::from(match self.options.wanted {
            Wanted::Boards => format!("no board found: write one like {board}"),
            Wanted::Games => format!("no game found: write its moves in order, like {game}"),
            Wanted::Positions => format!("no position found: write one like {game} or {board}"),
            Wanted::Answers => format!("no answer to score: write one like `{board} 4`"),
        })
    }
}
