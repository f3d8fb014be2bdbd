//! Who meets whom in a tournament, and who comes first.

use std::cmp::Reverse;

use super::{
    answer::Answer,
    findings::Audit,
    games::{Results, play_out},
    score::Score,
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
}

impl<Game: Ruled> Standing<Game> {
    pub fn total(&self) -> Results {
        self.against.iter().map(|(_, results)| *results).sum()
    }

    pub fn results_against(&self, rival: &str) -> Option<&Results> {
        self.against.iter().find(|(name, _)| name == rival).map(|(_, results)| results)
    }

    /// The best has the least: by verdict, then by points, then by sound answers.
    pub fn rank(&self) -> impl Ord + use<Game> {
        let (total, sound) = (self.total(), self.score.as_ref().map(|score| score.all.sound));
        (self.audit.verdict, Reverse((2 * total.wins + total.draws, sound)))
    }

    fn is_broken(&self) -> bool {
        self.audit.breakdown.is_some()
    }
}

/// Plays two bots' games and records them. They take turns to be X, who starts. A broken bot
/// forfeits them all unplayed. `ask` is told which of the two is to answer.
pub fn meet<R: Playable>(
    rules: R,
    pair: [&mut Standing<R::Game>; 2],
    (games, seed): (u32, u64),
    mut ask: impl FnMut(usize, &R::Game, &mut Rng) -> Answer<R>,
) {
    let mut results = [Results::default(); 2];
    if pair.iter().any(|standing| standing.is_broken()) {
        let (all, none) = (games.into(), Results::default());
        results = pair.each_ref().map(|standing| match standing.is_broken() {
            true => Results { losses: all, forfeits: all, ..none },
            false => Results { wins: all, ..none },
        });
    } else {
        // A pair's chance is its own, so that who else takes part changes none of its games.
        let names = pair.iter().flat_map(|standing| standing.name.bytes());
        let mut rng =
            Rng::new(names.fold(seed, |mixed, byte| Rng::new(mixed ^ u64::from(byte)).seed()));
        for first_side in Mark::ALL.into_iter().cycle().take(games as usize) {
            let played = play_out::<R>(rules.new_game(Mark::X), |game| {
                ask(usize::from(game.turn() != first_side), game, &mut rng)
            });
            results[0].add(&played, first_side);
            results[1].add(&played, !first_side);
        }
    }
    let [first, second] = pair;
    first.against.push((second.name.clone(), results[0]));
    second.against.push((first.name.clone(), results[1]));
}
