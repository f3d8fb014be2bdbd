//! A result as one short line: `ID TIME CODE MOVES`, such as `00c0ffee00c0ffee 1a2ce8bd400 acXO-- 14253`.
//!
//! The code is the initials of the opponent and of the rules, the player's mark, the starter, `p`
//! for practice and `r` for a reset tally.

use super::format;
use crate::{
    app::series::{Choices, Match, Opponent, Playable, Record},
    common::{Mark, State},
};

pub(super) const PACKS: u8 = 16;

/// The pack that a record belongs in.
pub(super) fn digit<R: Playable>(record: &Record<R>) -> u8 {
    (record.played.id().0 >> 60) as u8
}

pub(super) fn write<R: Playable>(Record { played, finished_at, reset }: &Record<R>) -> String {
    let Match { id, choices: Choices { opponent, rules, mark }, game, practice } = played;
    let flag = |is_set: bool, letter| if is_set { letter } else { "-" };
    let names = [
        opponent.name(),
        (*rules).into().name(),
        mark.name(),
        game.first().name(),
        flag(*practice, "p"),
        flag(*reset, "r"),
    ];
    let code: String = names.iter().filter_map(|name| name.chars().next()).collect();
    format!("{} {finished_at:x} {code} {game}", format::write_id(*id))
}

pub(super) fn read<R: Playable>(line: &str) -> Option<Record<R>> {
    let [id, time, code, moves] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let [opponent, rules, mark, first, practice, reset] = code.chars().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let side = |initial| Mark::ALL.into_iter().find(|mark| mark.name().starts_with(initial));
    let choices = Choices {
        opponent: Opponent::with_remote().find(|it| it.name().starts_with(opponent))?,
        rules: R::EVERY.iter().copied().find(|&it| it.into().name().starts_with(rules))?,
        mark: side(mark)?,
    };
    let game = choices.rules.read_game(moves, side(first)?).ok()?;
    let played = Match { id: format::read_id(id)?, choices, game, practice: practice == 'p' };
    let record =
        Record { played, finished_at: u64::from_str_radix(time, 16).ok()?, reset: reset == 'r' };
    (record.played.is_over() && write(&record) == line).then_some(record)
}
