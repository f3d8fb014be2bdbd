//! Notices text that was refused only because it is Four in a Row.

use crate::{
    common::Mark,
    four::notation::{Reader, Subject, Wanted},
};

/// How many bytes of a file are enough to tell.
pub const SAMPLE: usize = 8 * 1024;

/// The way out, if this text, which gave so many errors, is mostly records of that game.
pub fn suggest_four(text: &str, errors: u64) -> Option<&'static str> {
    let records = Reader::new(Wanted::Positions, Mark::X, None, None, None).all(text);
    // A few moves fit either game.
    let plain = records.iter().flatten().filter(|reading| match &reading.subject {
        Subject::Game(game) => game.moves().len() > 3,
        Subject::Board(_) => true,
    });
    let plain = plain.count();
    (plain * 2 > records.len() && errors * 2 >= plain as u64)
        .then_some("for Four in a Row, add --rules four")
}
