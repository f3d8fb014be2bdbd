//! An audit's findings, for people.

use super::examine::Examined;
use crate::{
    app::link,
    cli::{draw::BOLD, games::Printed, outside::Timings},
    common::{
        Mark, Ruled,
        words::{count, excerpt, one_of},
    },
    judging::{
        Audit, AuditPlan, Breakdown, Example, Inconsistency, Placement, Referee, Verdict, question,
    },
};

const STDERR_LINES_SHOWN: usize = 10;

pub fn text<R: Printed>(
    referee: &Referee<R>,
    plan: &AuditPlan,
    examined: &Examined<R>,
    sound_side: Option<(Mark, Verdict)>,
) -> String {
    let Examined { audit, adaptation, timings } = examined;
    let link = |lost: &Example<R::Game>| {
        format!("With `noughts` running, explore it at\n{}", link::to_analysis(&lost.game))
    };
    let hint = |(side, verdict)| {
        format!(
            "As {side} alone it is {verdict}. If it is meant to play only {side}, give --as {side}."
        )
    };
    paragraphs([
        Some(verdict(referee, audit, adaptation.clone())),
        audit.losing_game.as_ref().map(link),
        slips(audit),
        audit
            .inconsistency
            .as_ref()
            .map(|it| inconsistency(it) + " --tries sees more of its moves."),
        audit.breakdown.is_none().then(|| coverage(referee.rules, plan, audit, timings)),
        sound_side.map(hint),
    ])
}

/// What the bot's author needs, with nothing that depends on this machine or this run's options.
pub fn feedback<R: Printed>(
    referee: &Referee<R>,
    audit: &Audit<R::Game>,
    adaptation: Option<String>,
) -> String {
    paragraphs([
        Some(verdict(referee, audit, adaptation)),
        slips(audit),
        audit.inconsistency.as_ref().map(inconsistency),
    ])
}

/// The board, the question, what went wrong, and the bot's last words.
pub fn breakdown<R: Printed>(Breakdown { game, fault }: &Breakdown<R::Game>) -> String {
    let asked = format!("The question was `{}`.\n{}", question(game), fault.message);
    paragraphs([Some(R::draw_alone(game)), Some(asked), last_words(&fault.stderr)])
}

fn paragraphs(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// How the bot was called bears on the verdict, so it comes before the evidence.
fn verdict<R: Printed>(
    referee: &Referee<R>,
    audit: &Audit<R::Game>,
    adaptation: Option<String>,
) -> String {
    let meaning = match audit.verdict {
        Verdict::Perfect => "No move that it made ever worsened its result.",
        Verdict::Safe => "It never walks into a loss, but it lets wins slip.",
        Verdict::Unrefuted => "It lost none of these games, which is no proof that it never does.",
        Verdict::Beatable => "It walks into a loss that it could have avoided.",
        Verdict::Broken => "The audit could not go on.",
        Verdict::Ungraded => "Any grade might be for a board that it misread.",
    };
    let losing_game = |lost: &Example<R::Game>| {
        let (kind, side) =
            (if audit.games.is_none() { "shortest " } else { "" }, lost.asked().turn());
        format!(
            "A {kind}losing game is {}, with the bot as {side}:\n\n{}",
            lost.game,
            R::tell_loss(lost, &referee.solver)
        )
    };
    paragraphs([
        Some(format!("{BOLD}Verdict: {}.{BOLD:#} {meaning}", audit.verdict)),
        audit.placement.map(placement),
        adaptation,
        audit.breakdown.as_ref().map(|it| match audit.verdict {
            Verdict::Ungraded => it.fault.message.clone(),
            _ => breakdown::<R>(it),
        }),
        audit.losing_game.as_ref().map(losing_game),
    ])
}

fn placement(Placement { level, range: [least, most], games }: Placement) -> String {
    let rung = |level: u8| match level {
        0 => "below level 1".into(),
        Placement::ABOVE_ALL => format!("above level {}", level - 1),
        _ => format!("level {level}"),
    };
    let like = if (1..Placement::ABOVE_ALL).contains(&level) { "like " } else { "" };
    format!(
        "{BOLD}It plays {like}{}.{BOLD:#} From {} against the ladder, the range is {} to {}, at 95% confidence.",
        rung(level),
        count(games.into(), "game"),
        rung(least),
        rung(most)
    )
}

fn slips<Game: Ruled>(audit: &Audit<Game>) -> Option<String> {
    let describe = |slip: &Example<Game>| {
        let (asked, played, holding) =
            (question(&slip.asked()), slip.played(), one_of(&slip.holding));
        format!(
            "\n  Asked `{asked}`, it played {played}; {holding} keeps the win.\n    {}",
            slip.why
        )
    };
    let heading = match audit.thrown_wins.len() {
        0 => return None,
        1 => "It lets a win slip:".into(),
        all => format!("It lets a win slip in {}, such as:", count(all as u64, "position")),
    };
    Some(heading + &audit.slips.iter().map(describe).collect::<String>())
}

fn inconsistency(
    Inconsistency { game, answers: [one, other] }: &Inconsistency<impl Ruled>,
) -> String {
    format!(
        "It gave different answers to the same question, {one} and {other} to `{}`.\n\
         So it uses chance or memory, and another audit may find something else.",
        question(game)
    )
}

/// What was asked, and what that proves.
fn coverage<R: Printed>(
    rules: R,
    plan: &AuditPlan,
    audit: &Audit<R::Game>,
    timings: &Timings,
) -> String {
    let positions = count(audit.positions as u64, "position");
    // Games take the sides in turn, X first.
    let only = plan.side.or((audit.games == Some(1)).then_some(Mark::X));
    let sides = only.map_or("as X and as O".into(), |side| format!("as {side} only"));
    let extent = match (audit.games, plan.tries) {
        (Some(games), _) => format!(", in {} from seed {}", count(games.into(), "game"), plan.seed),
        (None, 1) => String::new(),
        (None, tries) => format!(", {} each", count(tries.into(), "time")),
    };
    let mut lines = vec![format!("Asked about {positions} of {rules}, {sides}{extent}.")];
    lines.extend(speed(timings));
    if audit.verdict <= Verdict::Safe {
        let plays_o = plan.sides().contains(&Mark::O);
        lines.extend(rules.unavoidable_losses().filter(|_| plays_o).map(String::from));
        lines.extend(audit.inconsistency.is_none().then(|| {
            "This is proof for a bot whose move depends on the position alone.\n\
             If it uses chance or the order of earlier moves, it covers only the answers seen; \
             --tries sees more."
                .into()
        }));
    }
    lines.join("\n")
}

fn speed(Timings { first, slowest, .. }: &Timings) -> Option<String> {
    let (first, (slowest, asked)) = ((*first)?, slowest.as_ref()?);
    Some(format!(
        "Its slowest answer took {slowest:.1?}, to `{asked}`.\n\
         That leaves out its first, which took {first:.1?} with starting up."
    ))
}

fn last_words(stderr: &str) -> Option<String> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
    let quoted: String = last.iter().map(|line| format!("\n  {}", excerpt(line, 200))).collect();
    (!quoted.is_empty()).then(|| format!("Its standard error ends:{quoted}"))
}
