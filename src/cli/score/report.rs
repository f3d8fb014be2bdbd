//! A score, for people.

use crate::{
    cli::{
        audit::breakdown,
        draw::{BOLD, WARNING},
        games::Printed,
    },
    common::{
        Mark, Ruled,
        words::{count, grouped, one_of},
    },
    judging::{Counts, Example, Missed, Score, question},
};

pub fn text<R: Printed>(rules: R, score: &Score<R::Game>, remarks: &[String]) -> String {
    let mut paragraphs = vec![summary(rules, score)];
    paragraphs.extend((!remarks.is_empty()).then(|| remarks.join("\n")));
    paragraphs.push(table(score));
    if !score.worst.is_empty() {
        paragraphs.push(format!("{BOLD}Its worst answers{BOLD:#}"));
        paragraphs.extend(score.worst.iter().map(mistake::<R>));
    }
    if let Some(first) = &score.first_fault {
        paragraphs.push(format!("{BOLD}Its first illegal answer{BOLD:#}"));
        paragraphs.push(breakdown::<R>(first));
    }
    paragraphs.join("\n\n")
}

/// The share of sound moves, what was missed, and the chance of losing.
pub fn summary<R: Printed>(rules: R, score: &Score<R::Game>) -> String {
    let Score { all, wins, blocks, margin, losing_chances, .. } = score;
    let (share, sound) = (percent(all.share()), grouped(all.sound));
    let positions = count(all.positions, "position");
    let mut lines = vec![format!(
        "{BOLD}Score: {share} sound.{BOLD:#} It kept its result in {sound} of {positions} of {rules}."
    )];
    lines.extend(margin.map(|margin| {
        let points = 100.0 * margin;
        format!("They are a sample in which the move matters: the margin of error is ±{points:.1} points, at 95% confidence.")
    }));
    let missed = |Missed { missed, of }: &Missed, what| {
        format!("{} of {}", grouped(*missed), count(*of, what))
    };
    let (random, best) = (percent(score.random_share()), percent(score.best_share()));
    lines.push(format!(
        "Random moves would score {random}. Of its answers, {best} were best moves."
    ));
    lines.push(format!(
        "Misses that cost something: {} and {}.",
        missed(wins, "immediate win"),
        missed(blocks, "block")
    ));
    let chances: Vec<String> = (Mark::ALL.into_iter().zip(losing_chances))
        .filter_map(|(side, chance)| Some(format!("{} as {side}", percent((*chance)?))))
        .collect();
    if !chances.is_empty() {
        let chances = chances.join(" and ");
        lines.push(format!(
            "With these answers, its chance of losing to a random player is {chances}."
        ));
    }
    lines.join("\n")
}

/// To a tenth, but never rounded to all or to none.
pub fn percent(share: f64) -> String {
    match format!("{:.1}%", 100.0 * share) {
        text if text == "100.0%" && share < 1.0 => ">99.9%".into(),
        text if text == "0.0%" && share > 0.0 => "<0.1%".into(),
        text => text,
    }
}

fn table(score: &Score<impl Ruled>) -> String {
    let line = |heading: &str, [a, b, c, d, e]: [String; 5]| {
        format!("{heading:8}{a:>10}{b:>8}{c:>14}{d:>10}{e:>9}")
    };
    let row = |(heading, counts): (String, &Counts)| {
        let Counts { positions, wins_slipped, blunders, illegal, .. } = *counts;
        let [all, slipped, blunders, illegal] =
            [positions, wins_slipped, blunders, illegal].map(grouped);
        line(&heading, [all, percent(counts.share()), slipped, blunders, illegal])
    };
    let sides = Mark::ALL.iter().map(|side| format!("As {side}")).zip(&score.by_side);
    let plies = (1..).map(|ply| format!("Move {ply}")).zip(&score.by_ply);
    let rows = [("In all".into(), &score.all)].into_iter().chain(sides).chain(plies);
    let head =
        line("", ["Positions", "Sound", "Wins slipped", "Blunders", "Illegal"].map(String::from));
    let rows = rows.filter(|(_, counts)| counts.positions > 0).map(row);
    [head].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn mistake<R: Printed>(example: &Example<R::Game>) -> String {
    let Example { before, after, why, holding, .. } = example;
    let (asked, played) = (example.asked(), example.played());
    format!(
        "{}\n{WARNING}Asked `{}`, it played {played}, which turns a {before} into a {after}.{WARNING:#}\n  \
         {why}\n  Sound there: {}.",
        R::draw_alone(&asked),
        question(&asked),
        one_of(holding)
    )
}
