//! What a lesson of Four in a Row adds to its words.

use crate::{
    common::{Mark, training},
    four::rules::{Column, FourInARow, Game, Place, Places},
};

pub type Lesson = training::Lesson<FourInARow>;
pub type Task = training::Task<FourInARow>;

impl Task {
    pub fn game(&self) -> Game {
        replay(self.moves)
    }
}

/// How many lines pass through a place, for [`training::Block::LineCounts`].
pub fn lines_through(place: Place) -> usize {
    Place::all().collect::<Places>().lines().filter(|line| line.places().contains(&place)).count()
}

/// A game that X starts, from digits of our own that a test holds legal. The reader of users'
/// games would only make the page larger.
pub(super) fn replay(moves: &str) -> Game {
    let digits = moves.bytes().map(|digit| digit.wrapping_sub(b'0'));
    let columns: Vec<Column> = digits.filter_map(Column::new).collect();
    Game::replay(Mark::X, &columns).unwrap_or_else(|_| Game::new(Mark::X))
}
