//! A game that was read prints as text that reads as the same game.
#![no_main]

use noughts::{Mark, Rules, app::games::Playable, four};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Rules::ALL.iter().for_each(|&rules| read(text, rules));
    read(text, four::FourInARow);
    if let Ok(board) = four::notation::read_board(text) {
        assert_eq!(four::notation::read_board(&format!("{board:#}")), Ok(board));
    }
});

fn read(text: &str, rules: impl Playable) {
    match rules.read_game(text, Mark::X) {
        Ok(game) => assert_eq!(rules.read_game(&game.to_string(), Mark::X), Ok(game)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}
