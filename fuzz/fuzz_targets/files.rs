//! Any text gets an answer that is safe to show, and the same one however the text arrives.
//! The first byte chooses the game and what is wanted, and a NUL parts the text from any options.
#![no_main]

use noughts::{
    Mark, Rules,
    app::games::{Playable, Taught},
    four::FourInARow,
    reading::{Format, Options, Reader, Wanted, read_all, read_one},
};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut characters = input.chars();
    let choice = characters.next().map_or(0, u32::from) as usize;
    let (text, given) = characters.as_str().split_once('\0').unwrap_or((characters.as_str(), ""));
    let wanted = [Wanted::Boards, Wanted::Games, Wanted::Positions, Wanted::Answers][choice % 4];
    let formats = [("t", Format::Table), ("j", Format::Json), ("x", Format::Text)];
    let options = Options {
        symbols: given.parse().ok(),
        numbering: given.parse().ok(),
        columns: given.strip_prefix('c').and_then(|list| list.parse().ok()),
        format: formats.iter().find(|(name, _)| *name == given).map(|(_, format)| *format),
        rows_go_up: given == "u",
        ..Options::new(wanted, Mark::X)
    };
    match choice / 4 % 3 {
        0 => read(text, Rules::Classic, options),
        1 => read(text, FourInARow, options),
        _ => read(text, Rules::Vanishing, options),
    }
});

fn read<R: Playable<Game: Taught>>(text: &str, rules: R, options: Options) {
    let (all, _) = read_all::<R::Game>(text, rules, options.clone());
    assert!(!all.is_empty());
    for read in all.iter().chain([&read_one(text, rules, options.clone())]) {
        let shown = match read {
            Ok(it) => it.notes.iter().map(ToString::to_string).chain(it.label.clone()).collect(),
            Err(error) => format!("{error}{}", error.label().unwrap_or_default()),
        };
        assert!(!shown.contains(char::is_control));
    }

    let (mut reader, mut in_pieces) = (Reader::<R::Game>::new(rules, options), Vec::new());
    for mut piece in text.split_inclusive([',', '1', '\r']) {
        while !piece.is_empty() {
            piece = reader.push(piece);
        }
        in_pieces.extend(&mut reader);
    }
    reader.finish();
    in_pieces.extend(reader);
    assert_eq!(in_pieces, all);
}
