//! A tournament, for people.

use textwrap::core::display_width;

use super::{
    contest::Contest,
    sheet::{Place, Sheet},
};
use crate::{
    cli::{
        draw::{BOLD, WARNING},
        games::Printed,
        openings,
        score::percent,
    },
    common::{
        Ruled,
        words::{count, grouped},
    },
    judging::{Placement, Results},
};

/// With more bots than this, each against each is too wide for a table.
const MOST_CROSSED: usize = 8;

pub fn heading<R: Printed>(contest: &Contest<R>) -> String {
    let Contest { rules, entries, games, audit, .. } = contest;
    let (bots, games) = (count(entries.len() as u64, "bot"), count((*games).into(), "game"));
    let built_in = entries.iter().filter(|entry| entry.player().is_some()).count();
    let start = match contest.openings.each_ref().map(|openings| openings.plies()) {
        [0, _] => String::new(),
        [_, 0] if built_in == entries.len() => String::new(),
        [plies, 0] if built_in > 1 => {
            format!(" Games with an outside bot start {}.", openings::told(plies))
        }
        [plies, _] => format!(" Games start {}.", openings::told(plies)),
    };
    format!("{BOLD}{bots} at {rules}{BOLD:#}: {games} for each pair, seed {}.{start}", audit.seed)
}

pub fn partial<R: Printed>(contest: &Contest<R>, sheet: &Sheet<R::Game>) -> String {
    let (bots, graded, played) =
        (contest.entries.len(), sheet.graded.len(), sheet.pairs_finished());
    let pairs = count((bots * (bots - 1) / 2) as u64, "pair");
    let bots = count(bots as u64, "bot");
    format!(
        "{WARNING}These results are partial.{WARNING:#} The tournament was interrupted after \
         {graded} of {bots} and {played} of {pairs}."
    )
}

/// How to read the ranking, and how much it rests on.
pub fn footnote(places: &[Place<impl Ruled>]) -> String {
    let pairings = places.iter().flat_map(|place| &place.standing.against);
    let played: Results = pairings.map(|(_, it)| *it).filter(|it| it.different > 0).sum();
    format!(
        "\nDifferent games: {} of {}. Margins are at 95% confidence, and a rank counts only the \
         bots that are clearly better. = marks a tie.",
        grouped(played.different / 2),
        grouped(played.games() / 2)
    )
}

pub fn tables<Game: Ruled>(places: &[Place<Game>]) -> String {
    let has_ladder = places.iter().any(|place| place.standing.audit.placement.is_some());
    let row = |Place { standing, .. }: &Place<Game>| {
        let (total, rank) = (standing.total(), standing.rank);
        let is_tied = places.iter().filter(|place| place.standing.rank == rank).count() > 1;
        let rank = format!("{rank}{}", if is_tied { "=" } else { "." });
        let mut cells = vec![rank, standing.name.clone(), standing.audit.verdict.to_string()];
        cells.push(or_dash(standing.rating.map(|it| format!("{} ±{}", it.rating, it.margin))));
        cells.extend(has_ladder.then(|| or_dash(standing.audit.placement.map(level))));
        cells.push(or_dash(standing.score.as_ref().map(|score| percent(score.all.share()))));
        cells.extend([total.wins, total.draws, total.losses].map(grouped));
        cells.push(format!("{:.1}", total.points()));
        cells
    };
    let head = ",Bot,Verdict,Rating,Level,Sound,Wins,Draws,Losses,Points".split(',');
    let head = head.filter(|&name| has_ladder || name != "Level").map(String::from);
    let ranking = align(head.collect(), places.iter().map(row), 1..3);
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

fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".into())
}

fn level(Placement { level, .. }: Placement) -> String {
    match level {
        0 => "<1".into(),
        Placement::ABOVE_ALL => format!(">{}", level - 1),
        _ => level.to_string(),
    }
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
