//! What a bot's author can learn beyond a verdict: how strong it is, and where its game turned.

use super::{
    answer::Reply,
    findings::{Audit, AuditPlan, Lesson},
    ladder::place,
    referee::Referee,
};
use crate::common::{
    Solved, Voice,
    game::{Coached, Review},
};

/// Adds to an audit the bot's place on the ladder, and the turning point of its losing game. An
/// illegal answer in the games against the ladder makes it broken, as any other does.
///
/// # Errors
///
/// The first that `ask` gives, which stops the run.
pub fn size_up<R: Solved<Game: Coached>, Stop>(
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    audit: &mut Audit<R::Game>,
    ask: impl FnMut(&R::Game) -> Reply<R, Stop>,
) -> Result<(), Stop> {
    if audit.breakdown.is_none() {
        match place(referee, plan, ask)? {
            Ok(placement) => audit.placement = placement,
            Err(breakdown) => audit.break_down(breakdown),
        }
    }
    let lost = audit.losing_game.as_ref();
    audit.turning_point = lost.and_then(|lost| turning_point(referee, &lost.game));
    Ok(())
}

fn turning_point<R: Solved<Game: Coached>>(referee: &Referee<R>, game: &R::Game) -> Option<Lesson> {
    let oracle = R::Game::oracle(&referee.solver);
    let review = Review::new(game.clone(), Voice::default().numbered(), oracle).ok()?;
    let step = review.key_move()?;
    let why = format!("{} {}", review.cost(step), review.told(step, oracle)?.text);
    Some(Lesson { ply: step.ply, why })
}
