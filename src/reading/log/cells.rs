//! The moves in a cell of a table or a field of JSON.

use percent_encoding::percent_decode_str;

use super::{
    columns::{Moves, Roles},
    logged::{Logged, Place, Slip},
    scan::{Scan, scan},
};
use crate::{
    common::{Mark, words::excerpt},
    reading::{json, record::Fault, symbol::small_number},
};

/// Reads a whole game from a cell: a link, a list of objects, or moves.
pub(super) fn whole(mut game: Logged, text: &str, side: u8) -> Logged {
    if let Some(query) = text.split_once("#/").and_then(|(_, page)| page.split_once('?')) {
        let fields = || {
            query
                .1
                .split(|c: char| c == '&' || c.is_whitespace())
                .filter_map(|field| field.split_once('='))
        };
        let field = |wanted: &str| {
            fields()
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| percent_decode_str(value).decode_utf8_lossy())
        };
        (game.is_ours, game.rules) = (true, field("rules").map(|name| excerpt(&name, 24)));
        game.first = field("first").and_then(|name| Mark::from_name(&name)).or(Some(Mark::X));
        match field("moves") {
            Some(moves) => add(&mut game, scan(&moves, 0)),
            None => game.spoil(Slip::NoGame),
        }
    } else if text.starts_with('[') && text.contains('{') {
        // Python prints the same with other quotation marks.
        let text = text.replace('\'', "\"").replace("None", "null");
        let items = json::items(&text);
        if items.is_empty() {
            game.spoil(Fault::Json.into());
        }
        let mut known = (Vec::new(), Roles::default());
        for fields in items.into_iter().map(json::fields) {
            if !fields.iter().map(|(name, _)| &**name).eq(known.0.iter()) {
                known.0 = fields.iter().map(|(name, _)| name.to_string()).collect();
                known.1 = Roles::new(&known.0, None);
            }
            let cells: Vec<_> = fields.iter().map(|(_, json)| json::cell(json)).collect();
            add(
                &mut game,
                one_move(&known.1, &cells.iter().map(|it| &**it).collect::<Vec<_>>(), side),
            );
        }
    } else {
        let scan = scan(&unpadded(text).replace(['"', '\n'], " "), side);
        let has_word = text.starts_with('[') && scan.is_prose && scan.marks.is_empty();
        if has_word || scan.places.is_empty() && text.contains(char::is_alphanumeric) {
            game.spoil(scan.slip.clone().unwrap_or(Slip::NotAMove(excerpt(text.trim(), 24))));
        }
        add(&mut game, scan);
    }
    game
}

/// Without the nulls that end a list. One before a move stands for a move that is lost.
fn unpadded(mut text: &str) -> &str {
    let end = |text: &'_ str| text.trim_end_matches([']', ',', ' ', '\n']).len();
    while ["null", "None"].iter().any(|null| text[..end(text)].ends_with(null)) {
        text = &text[..end(text) - 4];
    }
    text
}

pub(super) fn add(game: &mut Logged, scan: Scan) {
    game.first = game.first.or(scan.first);
    game.may_count |= scan.may_count;
    scan.slip.into_iter().for_each(|slip| game.spoil(slip));
    for (at, place) in scan.places.into_iter().enumerate() {
        game.push(scan.marks.get(at).copied(), place);
    }
}

/// What nearly every cell of a big table is, and so is worth knowing without a scan.
fn digit(text: &str) -> Option<u8> {
    small_number(text)?.try_into().ok().filter(|_| !text.contains([',', '(']))
}

/// Text that should be just one move.
pub(super) fn single(text: &str, side: u8) -> Scan {
    if let Some(number) = digit(text) {
        return Scan { places: vec![Place::Number(number)], ..Scan::default() };
    }
    let mut scan = scan(&text.replace('"', " "), side);
    match scan.places[..] {
        [Place::Number(row), Place::Number(column)] if side > 0 => {
            scan.places = vec![Place::Pair(row, column)]
        }
        [_] if !text.starts_with('-') => {}
        _ => scan.slip = Some(Slip::NotAMove(excerpt(text, 24))),
    }
    scan
}

/// The move in a row or an object, or one for each side.
pub(super) fn one_move(roles: &Roles, cells: &[&str], side: u8) -> Scan {
    let cell = |column: usize| cells.get(column).map_or("", |cell| cell.trim());
    let mut scan = match &roles.moves {
        Moves::Paired(row, column)
            if let Some((row, column)) = digit(cell(*row)).zip(digit(cell(*column))) =>
        {
            Scan { places: vec![Place::Pair(row, column)], ..Scan::default() }
        }
        Moves::Paired(row, column) => {
            let text = format!("{},{}", cell(*row), cell(*column));
            match single(&text, side) {
                pair if matches!(pair.places[..], [Place::Pair(..)]) => pair,
                _ => Scan { slip: Some(Slip::NotAMove(excerpt(&text, 24))), ..Scan::default() },
            }
        }
        Moves::Sides(sides) => {
            let mut both = Scan::default();
            for &(column, mark) in
                sides.iter().filter(|(column, _)| !matches!(cell(*column), "" | "-"))
            {
                let one = single(cell(column), side);
                both.places.extend(one.places);
                both.marks.push(mark);
                both.slip = both.slip.or(one.slip);
            }
            return both;
        }
        Moves::Single(columns) => {
            // A column called `position` may hold the board instead.
            let column =
                columns.iter().find(|&&column| cell(column).len() < 9).unwrap_or(&columns[0]);
            Scan { may_count: roles.doubtful == Some(*column), ..single(cell(*column), side) }
        }
        _ => Scan { slip: Some(Slip::NoColumns), ..Scan::default() },
    };
    scan.marks.extend(roles.mark.and_then(|column| Mark::from_name(cell(column))));
    scan
}
