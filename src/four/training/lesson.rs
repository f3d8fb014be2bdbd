//! What a lesson of Four in a Row adds to its words.

use crate::{
    common::training,
    four::rules::{FourInARow, Place, Places},
};

pub type Lesson = training::Lesson<FourInARow>;
pub type Task = training::Task<FourInARow>;

/// How many lines pass through a place, for [`training::Block::LineCounts`].
pub fn lines_through(place: Place) -> usize {
    Place::all().collect::<Places>().lines().filter(|line| line.places().contains(&place)).count()
}
