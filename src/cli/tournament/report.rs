//! A tournament, for people.

use textwrap::core::display_width;

use super::contest::{Contest, Place};
use crate::{
    cli::{draw::BOLD, games::Printed, score::percent},
    common::{
        Ruled,
        words::{count, grouped},
    },
    judging::Results,
};

/// With more bots than this, each against each is too wide for a table.
const MOST_CROSSED: usize = 8;

pub fn heading<R: Printed>(contest: &Contest<R>, bots: usize) -> String {
    let (bots, games) = (count(bots as u64, "bot"), count(contest.games.into(), "game"));
    let (rules, seed) = (contest.rules, contest.audit.seed);
    format!("{BOLD}{bots} at {rules}{BOLD:#}: {games} for each pair, seed {seed}.")
}

pub fn tables<Game: Ruled>(places: &[Place<Game>]) -> String {
    let row = |Place { rank, standing, .. }: &Place<Game>| {
        let total = standing.total();
        let share = standing.score.as_ref().map_or("-".into(), |score| percent(score.all.share()));
        let start = [format!("{rank}."), standing.name.clone(), standing.audit.verdict.to_string()];
        let games = [total.wins, total.draws, total.losses].map(grouped);
        [&start[..], &[share], &games, &[format!("{:.1}", total.points())]].concat()
    };
    let head = ["", "Bot", "Verdict", "Sound", "Wins", "Draws", "Losses", "Points"];
    let ranking = align(head.map(String::from).into(), places.iter().map(row), 1..3);
    if !(2..=MOST_CROSSED).contains(&places.len()) {
        return ranking;
    }

    let names = || places.iter().map(|place| place.standing.name.clone());
    let row = |place: &Place<Game>| {
        let cell =
            |rival: String| place.standing.results_against(&rival).map_or(String::new(), record);
        [place.standing.name.clone()].into_iter().chain(names().map(cell)).collect()
    };
    let head = ["Won-drawn-lost".into()].into_iter().chain(names()).collect();
    ranking + "\n\n" + &align(head, places.iter().map(row), 0..1)
}

pub fn feedback(place: &Place<impl Ruled>) -> String {
    format!("\n{BOLD}== {} =={BOLD:#}\n\n{}", place.standing.name, place.feedback)
}

fn record(Results { wins, draws, losses, .. }: &Results) -> String {
    format!("{wins}-{draws}-{losses}")
}

/// Sets some columns to the left, and the rest to the right.
fn align(
    head: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    left: std::ops::Range<usize>,
) -> String {
    let rows: Vec<Vec<String>> = [head].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - display_width(cell));
            if left.contains(&column) { format!("{cell}{padding}") } else { padding + cell }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
