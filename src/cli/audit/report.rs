//! The findings, for people and for programs.

use super::program::{Failure, Timings};
use crate::{
    app::link::Link,
    cli::draw::{self, BOLD},
    common::words::{count, excerpt, one_of},
    report::{AuditJson, FaultJson},
    three::{
        Game, Rules,
        audit::{
            Breakdown, Cause, Report, Slip, Verdict, fatal_mistake, question, unavoidable_losses,
        },
    },
};

const SLIPS_SHOWN: usize = 3;
const STDERR_LINES_SHOWN: usize = 10;

/// Everything that there is to tell.
pub struct Findings {
    pub rules: Rules,
    pub tries: u32,
    pub report: Report<Failure>,
    pub timings: Timings,
    /// The end of what the bot wrote to its standard error.
    pub stderr: String,
}

pub fn json(Findings { report, timings, stderr, .. }: &Findings) -> serde_json::Result<String> {
    let fault = report.breakdown.as_ref().map(|Breakdown { game, cause }| FaultJson {
        kind: kind(cause),
        question: question(game),
        message: complaint(cause),
        stderr: stderr.clone(),
    });
    let slowest = timings.slowest.as_ref().map(|(taken, _)| *taken);
    serde_json::to_string(&AuditJson::new(report, fault, timings.first, slowest))
}

fn kind(cause: &Cause<Failure>) -> &'static str {
    match cause {
        Cause::Illegal(..) => "illegal",
        Cause::NoAnswer(Failure::Nonsense(_)) => "nonsense",
        Cause::NoAnswer(Failure::Unasked(_)) => "unasked",
        Cause::NoAnswer(Failure::Flood) => "flood",
        Cause::NoAnswer(Failure::Silence { .. }) => "silence",
        Cause::NoAnswer(Failure::NotReading) => "not_reading",
        Cause::NoAnswer(Failure::Exit(_) | Failure::ClosedOutput) => "exit",
    }
}

pub fn text(findings: &Findings) -> String {
    let report = &findings.report;
    let paragraphs = match &report.breakdown {
        Some(breakdown) => vec![Some(broken(breakdown)), last_words(&findings.stderr)],
        None => vec![
            report.losing_game.as_ref().and_then(losing_game),
            slips(&report.slips),
            Some(coverage(findings)),
        ],
    };
    let paragraphs = paragraphs.into_iter().flatten();
    paragraphs.fold(headline(report.verdict()), |text, paragraph| text + "\n\n" + &paragraph)
}

fn headline(verdict: Verdict) -> String {
    let (word, meaning) = match verdict {
        Verdict::Perfect => ("perfect", "No move that it made ever worsened its result."),
        Verdict::Safe => ("safe", "It never walks into a loss, but it lets wins slip."),
        Verdict::Beatable => ("beatable", "It walks into a loss that it could have avoided."),
        Verdict::Broken => ("broken", "The audit could not go on."),
    };
    format!("{BOLD}Verdict: {word}.{BOLD:#} {meaning}")
}

fn losing_game(game: &Game) -> Option<String> {
    let mistake = fatal_mistake(game)?;
    Some(format!(
        "A shortest losing game is {game}, with the bot as {}:\n\n{}\n\n{}\n\n\
         With `noughts` running, explore it at\n{}",
        mistake.mark,
        draw::filmstrip(game, mistake.ply),
        draw::mistake(&mistake),
        Link::Analyze(game.clone()).address(),
    ))
}

fn slips(slips: &[Slip]) -> Option<String> {
    let describe = |slip: &Slip| {
        let mistake = slip.mistake()?;
        let asked = question(&slip.game.up_to(slip.game.moves().len() - 1));
        let (square, holding) = (mistake.square, one_of(mistake.holding));
        let why = if slip.out_of_time {
            "It can be kept going round among won positions until the ply limit is too near.".into()
        } else {
            mistake.why.to_string()
        };
        Some(format!(
            "\n  Asked `{asked}`, it played {square}; {holding} keeps the win.\n    {why}"
        ))
    };
    let heading = match slips.len() {
        0 => return None,
        1 => "It lets a win slip:".into(),
        all => format!("It lets a win slip in {}, such as:", count(all as u64, "position")),
    };
    Some(heading + &slips.iter().take(SLIPS_SHOWN).filter_map(describe).collect::<String>())
}

/// What was asked, and what that proves.
fn coverage(Findings { rules, tries, report, timings, .. }: &Findings) -> String {
    let positions = count(report.positions as u64, "position");
    let times = if *tries == 1 { "once".into() } else { count((*tries).into(), "time") };
    let mut lines =
        vec![format!("Asked about {positions} of {rules}, as X and as O, {times} each.")];
    lines.extend(speed(timings));
    if report.verdict() <= Verdict::Safe {
        lines.extend(unavoidable_losses(*rules).map(String::from));
        lines.push(
            "This is proof for a bot whose move depends on the position alone. If it uses chance\n\
             or the order of earlier moves, it covers only the answers seen; --tries sees more."
                .into(),
        );
    }
    lines.join("\n")
}

fn speed(Timings { first, slowest }: &Timings) -> Option<String> {
    let (first, (slowest, game)) = ((*first)?, slowest.as_ref()?);
    Some(format!(
        "Its slowest answer took {slowest:.1?}, to `{}`.\n\
         That leaves out its first, which took {first:.1?} with starting up.",
        question(game)
    ))
}

fn broken(Breakdown { game, cause }: &Breakdown<Failure>) -> String {
    let (board, asked) = (draw::position(game.position()), question(game));
    format!("{board}\n\nThe question was `{asked}`.\n{}", complaint(cause))
}

/// What the bot did wrong, and the likely cure.
fn complaint(cause: &Cause<Failure>) -> String {
    const ONE_LINE: &str = "Write one line for each question, and all else to standard error.";
    const NUMBERING: &str = "Squares are numbered 1 to 9, by rows from the top left.";
    let failure = match cause {
        Cause::NoAnswer(failure) => failure,
        Cause::Illegal(square, rule) => {
            return format!("It answered {square}, but {rule}.\n{NUMBERING}");
        }
    };
    match failure {
        Failure::Nonsense(text) => {
            // Such as 0, R1C1 or (1, 2).
            let is_attempt = text.len() < 10 && text.contains(|c: char| c.is_ascii_digit());
            let cure = if is_attempt { NUMBERING } else { ONE_LINE };
            format!(
                "It answered \"{}\", which is not a square from 1 to 9.\n{cure}",
                excerpt(text, 60)
            )
        }
        Failure::Unasked(text) => format!(
            "By then it had written more lines than it was asked for, such as \"{}\".\n{ONE_LINE}",
            excerpt(text, 60)
        ),
        Failure::Flood => format!("It flooded its output without giving an answer.\n{ONE_LINE}"),
        Failure::Silence { waited, is_first: false } => format!(
            "It gave no answer in {waited:?}, though it answered before.\n\
             It may be stuck on this position. If it needs longer to think, raise --timeout."
        ),
        Failure::Silence { waited, .. } => format!(
            "It gave no answer in {waited:?}.\n\
             End each answer with a newline and flush the output: in Python, \
             print(square, flush=True).\n\
             If it needs longer to think, raise --timeout."
        ),
        Failure::NotReading => {
            "It writes answers without reading the questions.\nRead a line before each answer."
                .into()
        }
        Failure::Exit(status) => {
            format!("It exited without answering ({status}).\nKeep answering until the input ends.")
        }
        Failure::ClosedOutput => {
            "It closed its output without answering.\nKeep answering until the input ends.".into()
        }
    }
}

fn last_words(stderr: &str) -> Option<String> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
    let quoted: String = last.iter().map(|line| format!("\n  {}", excerpt(line, 200))).collect();
    (!quoted.is_empty()).then(|| format!("Its standard error ends:{quoted}"))
}
