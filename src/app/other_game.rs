//! Notices text that was refused only because it is of another game.

use super::games::{AnyRules, Playable, Ruled, Taught};
use crate::{
    common::Mark,
    reading::{Options, Subject, Wanted, read_all},
    with_rules,
};

/// How many bytes of a text are enough to tell.
pub const SAMPLE: usize = 8 * 1024;

/// The rules of another size of board, if most of this text's records are plainly theirs and
/// plainly not those of `tried`.
pub fn other_game(text: &str, tried: AnyRules) -> Option<AnyRules> {
    let text = &text[..text.floor_char_boundary(SAMPLE)];
    let (size, read, _) = with_rules!(tried, rules => census(rules, text));
    AnyRules::ALL.into_iter().find(|&other| {
        let (other_size, other_read, plain) = with_rules!(other, rules => census(rules, text));
        other_size != size && other_read > 2 * read && plain
    })
}

/// The places of a game's board, how many records it reads in a text, and whether most of those in
/// the text are boards or long games. A few moves fit any game.
fn census<R: Playable<Game: Taught>>(rules: R, text: &str) -> (usize, usize, bool) {
    let all = read_all::<R::Game>(text, rules, Options::new(Wanted::Positions, Mark::X)).0;
    let plain = all.iter().flatten().filter(|record| match &record.subject {
        Subject::Game(game) => game.moves().len() > 3,
        Subject::Board(_) => true,
    });
    (R::PLACES, all.iter().flatten().count(), 2 * plain.count() > all.len())
}
