use super::{
    answer::{Ask, Reply, apply},
    findings::{Audit, AuditPlan, Breakdown, Example, Findings, Inconsistency},
    hunt::hunt,
    referee::Referee,
    walk::walk,
};
use crate::common::{Playable, Prospect, Ruled, Solved};

const SLIPS_KEPT: usize = 3;
/// One question in this many is put again at the end, to notice a bot that uses chance.
const ASKED_AGAIN: usize = 10;
const OUT_OF_TIME: &str =
    "It can be kept going round among won positions until the ply limit is too near.";

/// Each question with its answer, in order.
type Heard<R> = Vec<(<R as Playable>::Game, <R as Playable>::Move)>;

/// Looks for a way to beat the bot that answers `ask`. X always starts.
///
/// # Errors
///
/// The first that `ask` gives, which stops the run.
pub fn audit<R: Solved, Stop>(
    referee: &mut Referee<R>,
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
    let mut findings = search(referee, plan, &mut |game| {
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
            findings = search(referee, plan, &mut |game| given.next().or_else(|| hear(game)));
        }
    }
    Ok(match ending? {
        Some(breakdown) => Audit { positions: findings.positions, ..Audit::broken(breakdown) },
        None => Audit { inconsistency, ..conclude(referee, findings) },
    })
}

fn search<R: Solved>(
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    ask: &mut Ask<R>,
) -> Findings<R::Game> {
    if R::IS_ENUMERABLE { walk(referee, plan, ask) } else { hunt(referee, plan, ask) }
}

/// Puts some questions again. Gives the first that gets another answer, with that answer.
fn change_of_mind<R: Solved>(
    heard: &Heard<R>,
    mut hear: impl FnMut(&R::Game) -> Option<R::Move>,
) -> Option<(usize, R::Move)> {
    let again = (0..heard.len()).skip(ASKED_AGAIN - 1).step_by(ASKED_AGAIN);
    let mut answers = again.map_while(|at| Some((at, hear(&heard[at].0)?)));
    answers.find(|&(at, choice)| choice != heard[at].1)
}

fn worsens<R: Solved>(referee: &mut Referee<R>, game: &R::Game, choice: R::Move) -> bool {
    apply::<R>(game, Ok(choice))
        .is_ok_and(|(_, after)| !referee.prospect(&after) < referee.prospect(game))
}

fn conclude<R: Solved>(referee: &mut Referee<R>, findings: Findings<R::Game>) -> Audit<R::Game> {
    let verdict = findings.verdict();
    let Findings { positions, games, losing_game, thrown_wins } = findings;
    let losing_game = losing_game.and_then(|game| fatal_mistake(referee, &game));
    let slips = thrown_wins.iter().take(SLIPS_KEPT).filter_map(|thrown| {
        let slip = example(referee, &thrown.game, thrown.game.moves().len())?;
        Some(if thrown.out_of_time { Example { why: OUT_OF_TIME.into(), ..slip } } else { slip })
    });
    let slips = slips.collect();
    Audit {
        verdict,
        positions,
        games,
        losing_game,
        slips,
        thrown_wins,
        inconsistency: None,
        breakdown: None,
        placement: None,
        turning_point: None,
    }
}

/// The loser's last move from a position that was not yet lost.
fn fatal_mistake<R: Solved>(referee: &mut Referee<R>, game: &R::Game) -> Option<Example<R::Game>> {
    let mut losers_plies = (1..game.moves().len()).rev().step_by(2);
    let ply = losers_plies.find(|ply| referee.prospect(&game.up_to(ply - 1)) != Prospect::Loss)?;
    example(referee, game, ply)
}

/// Explains one move of a game, counting from 1.
pub(super) fn example<R: Solved>(
    referee: &mut Referee<R>,
    game: &R::Game,
    ply: usize,
) -> Option<Example<R::Game>> {
    let (asked, choice) = game.up_to(ply).last_move()?;
    let (before, holding) = (referee.prospect(&asked), referee.sound_moves(&asked));
    let played = R::explain_one(asked.position(), choice, &mut referee.solver)?;
    let (after, why) = (played.value.prospect(), played.why.to_string());
    Some(Example { game: game.clone(), ply, before, after, why, holding })
}
