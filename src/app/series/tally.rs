use super::{Match, Opponent};
use crate::common::Outcome;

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
}

impl<'a> FromIterator<&'a Match> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Match>>(matches: I) -> Self {
        let mut tally = Self::default();
        for played in matches {
            match played.game().position().outcome() {
                Some(Outcome::Won(winner)) if winner == played.choices().own_mark() => {
                    tally.wins += 1
                }
                Some(Outcome::Won(_)) => tally.losses += 1,
                Some(Outcome::Draw) => tally.draws += 1,
                None => {}
            }
        }
        tally
    }
}
