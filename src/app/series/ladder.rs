//! Where a player stands on the ladder. Like a tally, it is worked out from the records.

use super::{Match, Playable, Record};
use crate::common::{Level, Ruled};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rung {
    /// The level of the next match.
    pub level: Level,
    /// The highest level beaten.
    pub best: Option<Level>,
}

/// A level that the player asked for. It holds until the next match on the ladder has counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelPick {
    pub(crate) level: Level,
    /// How many had counted by then.
    pub(crate) after: usize,
}

impl LevelPick {
    pub(super) fn new<R: Playable>(level: Level, records: &[Record<R>]) -> Self {
        Self { level, after: climbs(records).count() }
    }
}

impl Rung {
    pub(super) fn of<R: Playable>(records: &[Record<R>], pick: Option<LevelPick>) -> Self {
        let picked = pick.filter(|pick| pick.after >= climbs(records).count());
        let earned = climbs(records).next_back().map(|(level, step)| level.moved(step));
        let best = climbs(records).filter(|&(_, step)| step > 0).map(|(level, _)| level).max();
        Self { level: picked.map(|pick| pick.level).or(earned).unwrap_or_default(), best }
    }

    /// The best so far, in a few words.
    pub fn best_told(self) -> String {
        self.best.map_or("no win yet".into(), |best| format!("best: level {}", best.number()))
    }
}

fn climbs<R: Playable>(records: &[Record<R>]) -> impl DoubleEndedIterator<Item = (Level, i8)> {
    records.iter().filter_map(|record| record.played.climb())
}

impl<R: Playable> Match<R> {
    /// For a finished match on the ladder, its level and how many levels up it leads.
    fn climb(&self) -> Option<(Level, i8)> {
        let level = self.choices.opponent.level().filter(|_| R::HAS_LADDER && !self.practice)?;
        let winner = self.game.outcome()?.winner();
        Some((level, winner.map_or(0, |winner| if winner == self.choices.mark { 1 } else { -1 })))
    }

    /// Where a finished match on the ladder leads, as a sentence.
    pub fn climb_told(&self) -> Option<String> {
        let (level, step) = self.climb()?;
        let next = level.moved(step).number();
        Some(match step {
            1 if next == level.number() => "You have beaten the top level of the ladder!".into(),
            _ if next == level.number() => format!("You stay at level {next}."),
            1 => format!("You move up to level {next}."),
            _ => format!("You move down to level {next}."),
        })
    }
}
