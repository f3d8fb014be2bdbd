//! Who meets whom in a tournament, and who comes first.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    answer::Answer,
    findings::Audit,
    games::{Results, play_out},
    openings::Openings,
    rating::{Rating, ratings},
    score::Score,
    verdict::Verdict,
};
use crate::common::{Mark, Playable, Rng, Ruled};

/// All that a tournament says of one bot.
#[derive(Clone)]
pub struct Standing<Game: Ruled> {
    pub name: String,
    pub audit: Audit<Game>,
    /// There is none for a bot that cannot be heard at all.
    pub score: Option<Score<Game>>,
    /// Against each other bot, by name.
    pub against: Vec<(String, Results)>,
    /// There is none for a bot that played no game.
    pub rating: Option<Rating>,
    /// One more than the number of bots that are clearly better.
    pub rank: usize,
}

impl<Game: Ruled> Standing<Game> {
    /// Before any game.
    pub const fn new(name: String, audit: Audit<Game>, score: Option<Score<Game>>) -> Self {
        Self { name, audit, score, against: Vec::new(), rating: None, rank: 1 }
    }

    pub fn total(&self) -> Results {
        self.against.iter().map(|(_, results)| *results).sum()
    }

    pub fn results_against(&self, rival: &str) -> Option<&Results> {
        self.against.iter().find(|(name, _)| name == rival).map(|(_, results)| results)
    }

    /// Whether its games are to be played.
    pub const fn plays(&self) -> bool {
        self.audit.breakdown.is_none()
    }

    /// The results of a pair that does not play: a broken bot forfeits its games, and an ungraded
    /// one has none.
    pub fn walkover(pair: [&Self; 2], games: u32) -> Option<[Results; 2]> {
        let (all, none) = (games.into(), Results::default());
        let is_graded = pair.iter().all(|it| it.audit.verdict != Verdict::Ungraded);
        let results = pair.map(|standing| match standing.plays() {
            true => Results { wins: all, ..none },
            false => Results { losses: all, forfeits: all, ..none },
        });
        (is_graded && !pair.iter().all(|it| it.plays())).then_some(results)
    }

    /// The verdict, as far as it is proof. Whether a few games refute a bot is partly luck.
    fn class(&self) -> Verdict {
        if self.audit.verdict == Verdict::Unrefuted {
            Verdict::Beatable
        } else {
            self.audit.verdict
        }
    }

    fn is_clearly_better_than(&self, other: &Self) -> bool {
        let is_clear = self.rating.zip(other.rating).is_some_and(|(own, it)| own.is_clear_of(it));
        self.class() < other.class() || self.class() == other.class() && is_clear
    }
}

/// Rates and ranks the bots, and puts the best first: by verdict, and then by rating.
pub fn rank<Game: Ruled>(standings: &mut [Standing<Game>]) {
    let mut rated: Vec<_> = standings.iter_mut().filter(|it| it.total().different > 0).collect();
    let results = |bot: usize, rival: usize| {
        rated[bot].results_against(&rated[rival].name).copied().unwrap_or_default()
    };
    let ratings = ratings(rated.len(), results);
    rated.iter_mut().zip(ratings).for_each(|(standing, rating)| standing.rating = Some(rating));

    standings.sort_by_key(|it| (it.class(), Reverse(it.rating.map(|rating| rating.rating))));
    // Margins differ, so a bot could otherwise be ranked below one that is listed after it.
    let mut lowest = usize::MAX;
    for at in (0..standings.len()).rev() {
        let better = standings.iter().filter(|it| it.is_clearly_better_than(&standings[at]));
        lowest = lowest.min(1 + better.count());
        standings[at].rank = lowest;
    }
}

/// Every pair of so many bots, in rounds in which none plays twice. The lower number comes first.
pub fn pairs(bots: usize) -> Vec<[usize; 2]> {
    let mut all: Vec<_> = (0..bots).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    all.sort_by_key(|[a, b]| (a + b) % bots);
    all
}

/// Plays the games of two bots with these names. They take turns to be X, who starts, so each
/// opening is played from both sides. `ask` is told which of the two is to answer.
pub fn meet<R: Playable>(
    names: [&str; 2],
    openings: &Openings<R::Game>,
    (games, seed): (u32, u64),
    mut ask: impl FnMut(usize, &R::Game, &mut Rng) -> Answer<R>,
) -> [Results; 2] {
    // A pair's chance is its own, so that who else takes part changes none of its games.
    let bytes = names.iter().flat_map(|name| name.bytes());
    let mut rng = Rng::new(bytes.fold(seed, |mixed, it| Rng::new(mixed ^ u64::from(it)).seed()));
    let (mut results, mut seen) = ([Results::default(); 2], HashSet::new());
    for (number, first_side) in (0..games).zip(Mark::ALL.into_iter().cycle()) {
        let played = play_out::<R>(openings.of_game(number, Mark::X), |game| {
            ask(usize::from(game.turn() != first_side), game, &mut rng)
        });
        results[0].add(&played, first_side);
        results[1].add(&played, !first_side);
        seen.insert((first_side, played.game.moves().to_vec()));
    }
    results.map(|results| Results { different: seen.len() as u64, ..results })
}
