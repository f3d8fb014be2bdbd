//! A tournament for a spreadsheet.

use super::sheet::Place;
use crate::{common::Ruled, judging::Standing};

const HEADER: &str = "name,verdict,rank,points,wins,draws,losses,forfeits,\
    share,positions,sound,wins_slipped,blunders,illegal,losing_game,feedback";

/// These come after a column for each rival.
const HEADER_END: &str = "rating,rating_margin,different_games,level,partial";

pub fn table(places: &[Place<impl Ruled>], is_partial: bool) -> String {
    let names: Vec<&str> = places.iter().map(|place| &*place.standing.name).collect();
    let rivals = names.iter().map(|name| format!(",{}", text(&format!("points against {name}"))));
    let header = format!("{HEADER}{},{HEADER_END}\n", rivals.collect::<String>());
    places.iter().fold(header, |table, it| format!("{table}{},{is_partial}\n", row(it, &names)))
}

fn row(place: &Place<impl Ruled>, rivals: &[&str]) -> String {
    let Standing { name, audit, score, rating, rank, .. } = &place.standing;
    let total = place.standing.total();
    let mut cells = vec![text(name), audit.verdict.to_string(), rank.to_string()];
    cells.push(total.points().to_string());
    cells.extend([total.wins, total.draws, total.losses, total.forfeits].map(|it| it.to_string()));
    cells.push(score.as_ref().map_or(",,,,,".into(), |score| {
        let all = score.all;
        let counts = [all.positions, all.sound, all.wins_slipped, all.blunders, all.illegal];
        format!("{:.5},{}", all.share(), counts.map(|it| it.to_string()).join(","))
    }));
    // Spaces keep a long game from being rounded as a number.
    let moves = audit.losing_game.iter().flat_map(|lost| lost.game.moves());
    cells.push(moves.map(ToString::to_string).collect::<Vec<_>>().join(" "));
    cells.push(text(&place.plain_feedback()));
    let points = |rival: &&str| Some(place.standing.results_against(rival)?.points().to_string());
    cells.extend(rivals.iter().map(|rival| points(rival).unwrap_or_default()));
    cells.push(rating.map_or(",".into(), |it| format!("{},{}", it.rating, it.margin)));
    cells.push(total.different.to_string());
    cells.push(audit.placement.map(|it| it.level.to_string()).unwrap_or_default());
    cells.join(",")
}

/// A cell that a spreadsheet will not take for a formula, a number, a date or a truth value: those
/// get an apostrophe in front.
fn text(text: &str) -> String {
    let is_read = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.chars().all(|c| c.is_ascii_digit() || " .,:/-%$()eE".contains(c))
            && text.contains(|c: char| c.is_ascii_digit())
        || ["true", "false"].iter().any(|word| word.eq_ignore_ascii_case(text));
    let text = [if is_read { "'" } else { "" }, text].concat();
    // Where the list separator is a semicolon, one outside quotation marks would start a cell.
    if text.contains([',', ';', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
