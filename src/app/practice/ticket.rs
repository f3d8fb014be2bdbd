use serde::{Deserialize, Serialize};

use super::{Attempt, Attempts, Credit, Progress};
use crate::{
    app::games::{Puzzle, Taught, Theme},
    common::{
        Rng,
        training::{Source, Topic},
    },
};

/// All that it takes to draw one puzzle of a [`Source`] again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The local date on which it was drawn, such as 20270131.
    date: u32,
    level: u8,
    seed: u32,
}

impl Ticket {
    /// For the next puzzle at the player's level. The daily one goes by the date alone.
    pub fn new<T: Topic>(source: Source<T>, progress: &Progress<T>, date: u32, seed: u32) -> Self {
        match source {
            Source::Daily => Self { date, level: 0, seed: 0 },
            Source::Theme(theme) => Self { date, level: progress.level(theme), seed },
        }
    }

    /// Tells it from the other tickets of its source.
    pub fn serial(self) -> String {
        format!("{}-{}", self.date, self.seed)
    }

    pub fn puzzle<G: Taught>(self, source: Source<Theme<G>>) -> Puzzle<G> {
        match source {
            Source::Daily => G::daily_puzzle(self.date),
            Source::Theme(theme) => G::puzzle(theme, self.level, &mut Rng::new(self.seed.into())),
        }
    }

    /// Whether it is for the daily puzzle of another day.
    pub fn has_expired<T: Topic>(self, source: Source<T>, today: u32) -> bool {
        source == Source::Daily && self.date != today
    }

    /// Notes that the daily puzzle's first try has been spent in vain, as it comes back all day.
    pub fn forfeit<T: Topic>(
        self,
        source: Source<T>,
        credit: Credit,
        now: u64,
        attempts: &mut Attempts,
    ) {
        if source == Source::Daily && matches!(credit, Credit::Missed | Credit::Shown) {
            attempts.note(&self.daily_name(), Attempt { at: now, streak: 0 });
        }
    }

    /// The credit for a try at the puzzle, given those of earlier visits and of other tabs.
    pub fn credit<T: Topic>(self, source: Source<T>, own: Credit, attempts: &Attempts) -> Credit {
        let is_spent = source == Source::Daily && attempts.get(&self.daily_name()).is_some();
        if is_spent && own != Credit::Shown { Credit::Missed } else { own }
    }

    fn daily_name(self) -> String {
        format!("daily {}", self.date)
    }

    /// Counts the puzzle, if that has been earned.
    pub fn redeem<T: Topic>(self, source: Source<T>, credit: Credit, progress: &mut Progress<T>) {
        match (credit, source) {
            (Credit::Earned, Source::Daily) => progress.add_day(self.date),
            (Credit::Earned, Source::Theme(theme)) => progress.add_solve(theme),
            _ => {}
        }
    }
}
