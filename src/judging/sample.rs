//! Positions that tell a better bot from a worse, for games with too many to ask about all.
//!
//! In most positions of real games nearly any move is sound, or else none but the solver can tell.
//! So the sample is drawn in equal parts by how far ahead one must look, and by stage of the game.

use std::collections::HashSet;

use super::{casual::play_on, lookahead::in_sight, referee::Referee};
use crate::common::{Prospect, Rng, Ruled, Solved, crew::share_out};

/// Two depths, in plies. A search to the near one is at best tossing a coin, and one to the far one
/// is sure of a sound move. With no far one, only the solver is.
type Depths = (u8, Option<u8>);
const DEPTHS: [Depths; 5] = [(0, Some(1)), (1, Some(2)), (2, Some(4)), (4, Some(8)), (8, None)];
/// It shares no factor with the number of depths, so that every depth comes at every stage.
const STAGES: usize = 4;
/// A depth that is this rare at some stage is passed over.
const ATTEMPTS: usize = 20_000;

/// Games to so many different positions. Each is from a game of its own, so that they are
/// independent, as a margin of error assumes. `heed` is called often, and may stop the work.
pub(super) fn sample<R: Solved, Stop>(
    referee: &mut Referee<R>,
    size: usize,
    seed: u64,
    mut heed: impl FnMut() -> Result<(), Stop>,
) -> Result<Vec<R::Game>, Stop> {
    let (mut games, mut seen, mut seeds) = (Vec::new(), HashSet::new(), Rng::new(seed));
    let mut parts = (0..STAGES as u32).cycle().zip(DEPTHS.into_iter().cycle());
    while games.len() < size {
        let part = |(stage, depths)| Part { stage, depths, seed: seeds.below(u32::MAX).into() };
        let missing: Vec<_> = parts.by_ref().take(size - games.len()).map(part).collect();
        let mut drawn = Vec::new();
        let draw = |part: &Part, referee: &mut _| Some(part.draw::<R>(referee, &HashSet::new()));
        share_out(referee, referee.threads, &missing, draw, |ready| {
            drawn.extend(ready);
            heed()
        })?;
        // The threads know nothing of each other's games, so a repeat is drawn again here.
        for (part, game) in missing.iter().zip(drawn) {
            let game = match game {
                Some(game) if seen.contains(&game.position()) => part.draw(referee, &seen),
                other => other,
            };
            games.extend(game.filter(|game| seen.insert(game.position())));
            heed()?;
        }
    }
    Ok(games)
}

/// One place in a sample. It has its own seed, so the number of threads changes nothing.
struct Part {
    stage: u32,
    depths: Depths,
    seed: u64,
}

impl Part {
    fn draw<R: Solved>(
        &self,
        referee: &mut Referee<R>,
        seen: &HashSet<R::Position>,
    ) -> Option<R::Game> {
        let (mut rng, length) = (Rng::new(self.seed), (R::PLACES / STAGES) as u32);
        (0..ATTEMPTS).find_map(|_| {
            let plies = self.stage * length + rng.below(length);
            let game = play_on::<R>(referee.start(), plies, &mut rng)?;
            (!seen.contains(&game.position()) && needs(referee, &game, self.depths)).then_some(game)
        })
    }
}

/// Whether a sound move takes this much looking ahead. The long searches come last.
fn needs<R: Solved>(referee: &mut Referee<R>, game: &R::Game, (near, far): Depths) -> bool {
    let mut within = |plies| in_sight::<R>(game.position(), plies, &mut referee.solver);
    let (guesses, answers) = (within(near), far.map(within).unwrap_or_default());
    let half = guesses.len() / 2;
    let is_possible = answers.len().max(1) <= half
        && referee.prospect(game) != Prospect::Loss
        && answers.iter().all(|&choice| referee.is_sound(game, choice));
    let sound_guesses = guesses.iter().filter(|&&choice| referee.is_sound(game, choice));
    is_possible && sound_guesses.take(half + 1).count() <= half
}
