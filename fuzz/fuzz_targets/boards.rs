//! Any text gets an answer, in order and safe to show. A NUL parts it from the symbols to use.
#![no_main]

use noughts::notation::read_boards;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (text, symbols) = input.split_once('\0').unwrap_or((input, ""));
    let readings = read_boards(text, symbols.parse().ok().as_ref());
    assert!(!readings.is_empty());
    let lines = readings.iter().map(|reading| match reading {
        Ok(reading) => reading.line,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            error.line()
        }
    });
    assert!(lines.is_sorted());
});
