//! For a front end that lets the player say who starts.

use super::{Playable, Series};
use crate::common::{Mark, State};

impl<R: Playable> Series<R> {
    /// Gives the start to this side, if no move has been made.
    pub fn give_start_to(&mut self, first: Mark) {
        if self.current.game.moves().is_empty() {
            self.current.game = self.current.choices.rules.new_game(first);
        }
    }
}
