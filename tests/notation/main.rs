//! Reading boards and games from people's text.
#![allow(clippy::unwrap_used)]

mod damaged;
mod files;
mod forms;
mod four;
mod games;
mod logged;
mod printed;
mod refusals;

use noughts::notation::{Symbols, read_boards};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// What a text reads as: each board, with `*` after it if it has a note, and `!LINE` for each error.
fn read_with(text: &str, symbols: Option<&Symbols>) -> String {
    let readings = read_boards(text, symbols).into_iter().map(|reading| match reading {
        Ok(reading) if reading.notes.is_empty() => reading.board.to_string(),
        Ok(reading) => format!("{}*", reading.board),
        Err(error) => format!("!{}", error.line()),
    });
    readings.collect::<Vec<_>>().join(" ")
}

fn assert_reads(cases: &[(&str, &str)]) {
    assert_all(|text| read_with(text, None), cases);
}

/// Checks each text against what it should read as, and reports every difference at once.
fn assert_all(read: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, meant)| {
        let read = read(text);
        (read != meant)
            .then(|| format!("{text:.200?}\n   read {read:.200}\n  meant {meant:.200}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}
