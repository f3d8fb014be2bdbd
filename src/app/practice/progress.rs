use crate::three::training::{Theme, Topic};

const SOLVES_PER_LEVEL: u32 = 2;

/// The puzzles that a player has solved. It only grows, so any two copies merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Those solved at the first try, in the order of [`Theme::ALL`].
    pub(crate) solved: [u32; Theme::ALL.len()],
    /// The dates whose daily puzzles are solved, in order.
    pub(crate) days: Vec<u32>,
}

impl Progress {
    pub fn solved(&self, theme: Theme) -> u32 {
        self.solved[theme as usize]
    }

    /// The level of the next puzzle.
    pub fn level(&self, theme: Theme) -> u8 {
        (1 + self.solved(theme) / SOLVES_PER_LEVEL).min(theme.levels().into()) as u8
    }

    /// The first theme that still has a level to reach, or else the last.
    pub fn next_theme(&self) -> Theme {
        Theme::ALL
            .into_iter()
            .find(|&theme| self.level(theme) < theme.levels())
            .unwrap_or(Theme::LongWin)
    }

    pub fn add_solve(&mut self, theme: Theme) {
        self.solved[theme as usize] = self.solved(theme).saturating_add(1);
    }

    pub fn has_day(&self, date: u32) -> bool {
        self.days.contains(&date)
    }

    pub fn days_solved(&self) -> usize {
        self.days.len()
    }

    pub fn add_day(&mut self, date: u32) {
        if let Err(place) = self.days.binary_search(&date) {
            self.days.insert(place, date);
        }
    }

    /// Keeps the further of the two in each theme, and the days of both.
    pub fn merge(&mut self, other: &Self) {
        for (own, other) in self.solved.iter_mut().zip(other.solved) {
            *own = other.max(*own);
        }
        for &date in &other.days {
            self.add_day(date);
        }
    }
}
