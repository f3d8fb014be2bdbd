//! A game that was read prints as text that reads as the same game.
#![no_main]

use noughts::{Mark, Rules, notation::read_game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &rules in Rules::ALL {
        match read_game(text, rules, Mark::X) {
            Ok(game) => assert_eq!(read_game(&game.to_string(), rules, Mark::X), Ok(game)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
