use std::collections::HashMap;

use super::{Choices, MatchId, Opponent, Playable, Record, Tally};

/// How many matches have been finished in each of the two alternations of starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub against_bots: usize,
    pub between_people: usize,
}

impl Played {
    pub(super) const fn like(self, opponent: Opponent) -> usize {
        if opponent.is_bot() { self.against_bots } else { self.between_people }
    }

    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self {
            against_bots: self.against_bots + other.against_bots,
            between_people: self.between_people + other.between_people,
        }
    }
}

/// The finished matches, each at most once. It keeps their totals as it goes, so that taking in one
/// more never means a pass over all of them.
#[derive(Clone, Debug)]
pub(super) struct Ledger<R: Playable> {
    /// In order of [`sort_key`].
    records: Vec<Record<R>>,
    finished_at: HashMap<MatchId, u64>,
    tallies: Vec<((Opponent, R), Tally)>,
    between_friends: usize,
}

fn sort_key<R: Playable>(record: &Record<R>) -> (u64, MatchId) {
    (record.finished_at, record.played.id())
}

impl<R: Playable> Ledger<R> {
    pub fn new() -> Self {
        Self {
            records: Vec::new(),
            finished_at: HashMap::new(),
            tallies: Vec::new(),
            between_friends: 0,
        }
    }

    pub fn records(&self) -> &[Record<R>] {
        &self.records
    }

    pub fn get(&self, id: MatchId) -> Option<&Record<R>> {
        self.records.get(self.place(id)?)
    }

    pub fn tally(&self, choices: Choices<R>) -> Tally {
        self.tally_place(choices).map_or_else(Tally::default, |place| self.tallies[place].1)
    }

    pub fn played(&self) -> Played {
        Played {
            against_bots: self.records.len() - self.between_friends,
            between_people: self.between_friends,
        }
    }

    /// Adds records, in place of any that it has of those matches.
    pub fn extend(&mut self, mut records: Vec<Record<R>>) {
        // In order, each lands at the end.
        records.sort_unstable_by_key(sort_key);
        for record in records {
            self.count(&record, 1);
            let known = self.place(record.played.id());
            if let Some(old) = known.and_then(|place| self.records.get(place)).cloned() {
                self.count(&old, -1);
            }
            self.finished_at.insert(record.played.id(), record.finished_at);
            self.put(record, known);
        }
    }

    fn put(&mut self, record: Record<R>, known: Option<usize>) {
        match known {
            Some(place) if sort_key(&self.records[place]) == sort_key(&record) => {
                self.records[place] = record
            }
            _ => {
                known.map(|place| self.records.remove(place));
                let place =
                    self.records.partition_point(|other| sort_key(other) < sort_key(&record));
                self.records.insert(place, record);
            }
        }
    }

    fn place(&self, id: MatchId) -> Option<usize> {
        self.records.binary_search_by_key(&(*self.finished_at.get(&id)?, id), sort_key).ok()
    }

    fn tally_place(&self, choices: Choices<R>) -> Option<usize> {
        self.tallies.iter().position(|(key, _)| *key == choices.tally_key())
    }

    fn count(&mut self, record: &Record<R>, change: i8) {
        let choices = record.played.choices();
        if !choices.opponent.is_bot() {
            self.between_friends = self.between_friends.saturating_add_signed(change.into());
        }
        if record.counts_for(choices) {
            let place = self.tally_place(choices).unwrap_or_else(|| {
                self.tallies.push((choices.tally_key(), Tally::default()));
                self.tallies.len() - 1
            });
            let column = self.tallies[place].1.column_of(&record.played);
            *column = column.saturating_add_signed(change.into());
        }
    }
}
