use crate::{common::training::Topic, three::training::Theme};

const SOLVES_PER_LEVEL: u32 = 2;

/// The puzzles that a player has solved. It only grows, so any two copies merge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress<T = Theme> {
    /// Each theme in order, and how many of its puzzles were solved at the first try.
    pub(crate) solved: Vec<(T, u32)>,
    /// The dates whose daily puzzles are solved, in order.
    pub(crate) days: Vec<u32>,
}

impl<T: Topic> Default for Progress<T> {
    fn default() -> Self {
        Self { solved: T::EVERY.iter().map(|&theme| (theme, 0)).collect(), days: Vec::new() }
    }
}

impl<T: Topic> Progress<T> {
    pub fn solved(&self, theme: T) -> u32 {
        self.solved.iter().find(|(own, _)| *own == theme).map_or(0, |&(_, count)| count)
    }

    /// The level of the next puzzle.
    pub fn level(&self, theme: T) -> u8 {
        (1 + self.solved(theme) / SOLVES_PER_LEVEL).min(theme.levels().into()) as u8
    }

    /// The first theme that still has a level to reach, or else the last.
    pub fn next_theme(&self) -> T {
        let unfinished = T::EVERY.iter().position(|&theme| self.level(theme) < theme.levels());
        T::EVERY[unfinished.unwrap_or(T::EVERY.len() - 1)]
    }

    pub fn add_solve(&mut self, theme: T) {
        self.raise(theme, self.solved(theme).saturating_add(1));
    }

    pub(crate) fn raise(&mut self, theme: T, to: u32) {
        for (_, count) in self.solved.iter_mut().filter(|(own, _)| *own == theme) {
            *count = to.max(*count);
        }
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
        for &(theme, count) in &other.solved {
            self.raise(theme, count);
        }
        for &date in &other.days {
            self.add_day(date);
        }
    }
}
