use super::{
    answer::{Reply, apply},
    findings::{Audit, AuditPlan, Breakdown, Example, Findings, Inconsistency},
    referee::{Move, Referee},
};
use crate::{
    common::{Prospect, Ruled},
    three::audit::Verdict,
};

const SLIPS_KEPT: usize = 3;
/// One question in this many is put again at the end, to notice a bot that uses chance.
const ASKED_AGAIN: usize = 10;
const OUT_OF_TIME: &str =
    "It can be kept going round among won positions until the ply limit is too near.";

/// Each question with its answer, in order.
type Heard<R> = Vec<(<R as Referee>::Game, Move<R>)>;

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
    let mut hear = |game: &R::Game| {
        match ask(game).map(|answer| apply::<R>(game, answer)) {
            Ok(Ok((choice, _))) => return Some(choice),
            Ok(Err(fault)) => ending = Ok(Some(Breakdown { game: game.clone(), fault })),
            Err(stop) => ending = Err(stop),
        }
        None
    };
    let (mut heard, mut is_whole) = (Heard::<R>::new(), true);
    let mut findings = referee.search(plan, &mut |game| {
        let answer = hear(game);
        heard.extend(answer.map(|choice| (game.clone(), choice)));
        is_whole &= answer.is_some();
        answer
    });

    let mut neighbours = heard.array_windows();
    if let Some([(game, one), (_, other)]) = neighbours.find(|[a, b]| a.0 == b.0 && a.1 != b.1) {
        inconsistency = Some(Inconsistency { game: game.clone(), answers: [*one, *other] });
    } else if is_whole && let Some((at, other)) = change_of_mind::<R>(&heard, &mut hear) {
        let (game, one) = &heard[at];
        inconsistency = Some(Inconsistency { game: game.clone(), answers: [*one, other] });
        // The verdict must hold for every answer seen, so the search is run again with that one.
        if findings.losing_game.is_none() && worsens(referee, game, other) {
            let mut given = heard[..at].iter().map(|&(_, choice)| choice).chain([other]);
            findings = referee.search(plan, &mut |game| given.next().or_else(|| hear(game)));
        }
    }
    Ok(match ending? {
        Some(breakdown) => Audit { positions: findings.positions, ..Audit::broken(breakdown) },
        None => Audit { inconsistency, ..conclude(referee, findings) },
    })
}

/// Puts some questions again. Gives the first that gets another answer, with that answer.
fn change_of_mind<R: Referee>(
    heard: &Heard<R>,
    mut hear: impl FnMut(&R::Game) -> Option<Move<R>>,
) -> Option<(usize, Move<R>)> {
    let again = (0..heard.len()).skip(ASKED_AGAIN - 1).step_by(ASKED_AGAIN);
    let mut answers = again.map_while(|at| Some((at, hear(&heard[at].0)?)));
    answers.find(|&(at, choice)| choice != heard[at].1)
}

fn worsens<R: Referee>(referee: &mut R, game: &R::Game, choice: Move<R>) -> bool {
    apply::<R>(game, Ok(choice))
        .is_ok_and(|(_, after)| !referee.prospect(&after) < referee.prospect(game))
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
