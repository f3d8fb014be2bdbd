use std::convert::Infallible;

use crate::{
    cli::{entrant::Entrant, games::Printed, search::Progress},
    common::Rng,
    judging::{self, Referee, Score},
};

/// Scores a running bot. `seed` is the chance of a built-in one.
pub fn ask_all<R: Printed>(
    referee: &mut Referee<R>,
    bot: &mut Entrant<R>,
    questions: &[R::Game],
    seed: u64,
    progress: &Progress,
) -> Score<R::Game> {
    let mut rng = Rng::new(seed);
    let Ok(score) = judging::score(referee, questions, |game| {
        Ok::<_, Infallible>(progress.count(bot.ask(game, &mut rng)))
    });
    score
}
