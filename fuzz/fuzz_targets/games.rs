//! Any text gets an answer as games and as a position, with nothing in it that a terminal obeys.
#![no_main]

use noughts::{
    Mark, Rules,
    notation::{read_games, read_position},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let games = read_games(text, Rules::Classic, Mark::X, None);
    assert!(!games.is_empty());
    for read in games.into_iter().chain([read_position(text, Rules::Classic, Mark::X)]) {
        let shown = match read {
            Ok(reading) => reading.label.unwrap_or_default(),
            Err(error) => format!("{error}{}", error.label().unwrap_or_default()),
        };
        assert!(!shown.contains(char::is_control));
    }
});
