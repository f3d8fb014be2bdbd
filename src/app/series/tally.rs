use super::{Match, Opponent, Playable};
use crate::common::Ruled;

/// Results against one opponent under one rule set. With two players, the wins are X's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// The three counts under their headings.
    pub fn columns(self, opponent: Opponent) -> [(&'static str, u32); 3] {
        let (wins, losses) =
            if opponent == Opponent::Friend { ("X", "O") } else { ("Wins", "Losses") };
        [(wins, self.wins), (losses, self.losses), ("Draws", self.draws)]
    }

    /// The count that a finished match adds to.
    pub(super) fn column_of<R: Playable>(&mut self, played: &Match<R>) -> &mut u32 {
        match played.game().winner() {
            Some(winner) if winner == played.choices().own_mark() => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        }
    }
}
