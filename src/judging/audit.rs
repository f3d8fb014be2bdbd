use super::{
    answer::{Reply, apply},
    findings::{Audit, AuditPlan, Breakdown, Example, Findings, Inconsistency},
    referee::{Move, Referee},
};
use crate::{
    common::{Prospect, State},
    three::audit::Verdict,
};

const SLIPS_KEPT: usize = 3;
const OUT_OF_TIME: &str =
    "It can be kept going round among won positions until the ply limit is too near.";

/// Looks for a way to beat the bot that answers `ask`. X always starts.
///
/// # Errors
///
/// The first that `ask` gives, which stops the run.
pub fn audit<R: Referee, Stop>(
    referee: &mut R,
    plan: &AuditPlan,
    mut ask: impl FnMut(&R::Game) -> Reply<R, Stop>,
) -> Result<Audit<R::Game>, Stop> {
    let (mut ending, mut inconsistency) = (Ok(None), None);
    let mut last: Option<(R::Game, Move<R>)> = None;
    let findings = referee.search(plan, &mut |game| {
        match ask(game).map(|answer| apply::<R>(game, answer)) {
            Ok(Ok((choice, _))) => {
                if let Some((asked, earlier)) = last.replace((game.clone(), choice))
                    && asked == *game
                    && earlier != choice
                {
                    let answers = [earlier, choice];
                    inconsistency.get_or_insert(Inconsistency { game: asked, answers });
                }
                return Some(choice);
            }
            Ok(Err(fault)) => ending = Ok(Some(Breakdown { game: game.clone(), fault })),
            Err(stop) => ending = Err(stop),
        }
        None
    });
    Ok(match ending? {
        Some(breakdown) => Audit { positions: findings.positions, ..Audit::broken(breakdown) },
        None => Audit { inconsistency, ..conclude(referee, findings) },
    })
}

fn conclude<R: Referee>(referee: &mut R, findings: Findings<R::Game>) -> Audit<R::Game> {
    let Findings { positions, games, losing_game, slips } = findings;
    let verdict = match losing_game {
        Some(_) => Verdict::Beatable,
        None if !R::IS_SMALL => Verdict::Unrefuted,
        None if slips.is_empty() => Verdict::Perfect,
        None => Verdict::Safe,
    };
    let losing_game = losing_game.and_then(|game| fatal_mistake(referee, &game));
    let shown = slips.iter().take(SLIPS_KEPT).map(|(game, is_out_of_time)| {
        let slip = example(referee, game, game.moves().len());
        if *is_out_of_time { Example { why: OUT_OF_TIME.into(), ..slip } } else { slip }
    });
    Audit {
        verdict,
        positions,
        games,
        losing_game,
        wins_slipped: slips.len(),
        slips: shown.collect(),
        inconsistency: None,
        breakdown: None,
    }
}

/// The loser's last move from a position that was not yet lost.
fn fatal_mistake<R: Referee>(referee: &mut R, game: &R::Game) -> Option<Example<R::Game>> {
    let mut losers_plies = (1..game.moves().len()).rev().step_by(2);
    let ply = losers_plies.find(|ply| referee.prospect(&game.up_to(ply - 1)) != Prospect::Loss)?;
    Some(example(referee, game, ply))
}

/// Explains one move of a game, counting from 1.
pub(super) fn example<R: Referee>(referee: &mut R, game: &R::Game, ply: usize) -> Example<R::Game> {
    let played = game.up_to(ply);
    let (why, holding) = referee.explain_last(&played);
    let (before, after) = (referee.prospect(&game.up_to(ply - 1)), !referee.prospect(&played));
    Example { game: game.clone(), ply, before, after, why, holding, link: R::link(game) }
}
