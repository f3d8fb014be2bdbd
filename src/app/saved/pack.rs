//! A result as one short line: `ID TIME CODE MOVES`, such as `00c0ffee00c0ffee 1a2ce8bd400 acXO-- 14253`.
//!
//! The code names the opponent and the rules. Then come the player's mark, the starter, `p` for
//! practice and `r` for a reset tally.

use super::format;
use crate::{
    app::series::{Choices, Match, MatchId, Opponent, Playable, Record},
    common::{Mark, Ruled},
};

pub(super) const PACKS: u8 = 16;

/// The pack that a record belongs in.
pub(super) fn digit<R: Playable>(record: &Record<R>) -> u8 {
    (record.played.id().0 >> 60) as u8
}

/// The names that are stored as their initials. Any other is stored whole, as it may share one.
const SHORTENED: [&str; 8] =
    ["ash", "rook", "queen", "friend", "link", "classic", "vanishing", "four"];

/// The start of a code: `ac`, or `rival/classic/`.
fn pairing(opponent: Opponent, rules: impl Playable) -> String {
    let names = [opponent.name(), rules.name()];
    if names.iter().all(|name| SHORTENED.contains(name)) {
        names.map(|name| &name[..1]).concat()
    } else {
        names.join("/") + "/"
    }
}

pub(super) fn write<R: Playable>(Record { played, finished_at, reset }: &Record<R>) -> String {
    let Match { id, choices: Choices { opponent, rules, mark }, game, practice } = played;
    let flag = |is_set: bool, letter| if is_set { letter } else { '-' };
    let (id, pairing, first) = (format::write_id(*id), pairing(*opponent, *rules), game.first());
    let (practice, reset) = (flag(*practice, 'p'), flag(*reset, 'r'));
    format!("{id} {finished_at:x} {pairing}{mark}{first}{practice}{reset} {game}")
}

pub(super) fn read<R: Playable>(line: &str) -> Option<Record<R>> {
    let [id, time, code, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (stored, &[mark, first, practice, reset]) = code.as_bytes().split_last_chunk()?;
    let side = |initial| Mark::ALL.into_iter().find(|mark| mark.name().as_bytes() == [initial]);
    let (opponent, &rules) = Opponent::every()
        .flat_map(|opponent| R::EVERY.iter().map(move |rules| (opponent, rules)))
        .find(|&(opponent, &rules)| {
            pairing(opponent, rules).as_bytes() == stored && rules.has_opponent(opponent)
        })?;
    let choices = Choices { opponent, rules, mark: side(mark)? };
    let game = rules.read_game(moves, side(first)?).ok()?;
    let played = Match { id: format::read_id(id)?, choices, game, practice: practice == b'p' };
    let record =
        Record { played, finished_at: u64::from_str_radix(time, 16).ok()?, reset: reset == b'r' };
    (record.played.is_over() && write(&record) == line).then_some(record)
}

/// A line's id, and whether its match was between two people, with no need of its rules.
pub(super) fn glance(line: &str) -> Option<(MatchId, bool)> {
    let [id, _, code, _] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some((format::read_id(id)?, code.starts_with(&Opponent::Friend.name()[..1])))
}
