//! The results of a tournament as they come in, which can be ranked at any moment.

use std::collections::{BTreeMap, HashMap};

use crate::{
    common::Ruled,
    judging::{self, Results, Standing},
};

/// One bot's part in the result.
pub struct Place<Game: Ruled> {
    pub standing: Standing<Game>,
    pub feedback: String,
}

impl<Game: Ruled> Place<Game> {
    pub fn plain_feedback(&self) -> String {
        anstream::adapter::strip_str(&self.feedback).to_string()
    }
}

/// Bots go by their number in the order of entry.
pub struct Sheet<Game: Ruled> {
    pub graded: BTreeMap<usize, Place<Game>>,
    /// Of each bot against each other, where their games are over.
    results: HashMap<[usize; 2], Results>,
}

impl<Game: Ruled> Sheet<Game> {
    pub fn new() -> Self {
        Self { graded: BTreeMap::new(), results: HashMap::new() }
    }

    pub fn record(&mut self, [a, b]: [usize; 2], [of_a, of_b]: [Results; 2]) {
        self.results.extend([([a, b], of_a), ([b, a], of_b)]);
    }

    pub fn pairs_finished(&self) -> usize {
        self.results.len() / 2
    }

    /// The best comes first.
    pub fn places(&self) -> Vec<Place<Game>> {
        let standing = |(&bot, place): (&usize, &Place<Game>)| {
            let against = self.graded.iter().filter_map(|(&rival, it)| {
                Some((it.standing.name.clone(), *self.results.get(&[bot, rival])?))
            });
            Standing { against: against.collect(), ..place.standing.clone() }
        };
        let mut standings: Vec<_> = self.graded.iter().map(standing).collect();
        judging::rank(&mut standings);
        let place = |standing: Standing<Game>| {
            let graded = self.graded.values().find(|it| it.standing.name == standing.name)?;
            Some(Place { standing, feedback: graded.feedback.clone() })
        };
        standings.into_iter().filter_map(place).collect()
    }
}
