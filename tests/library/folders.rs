//! Four in a Row keeps its records under names of its own, which an older release carries unread.

use noughts::{
    Mark,
    app::{
        saved::{Backup, Folder, ImportError, Profile, Shelf, Trouble, Within},
        series::{Choices, FourInARow, Opponent, Playable, Played, Tally},
    },
    four::Column,
    training::Topic,
};

use crate::memory::Memory;

const ONE_WIN: Tally = Tally { wins: 1, losses: 0, draws: 0 };

pub fn folder() -> Folder {
    Folder::of::<FourInARow>(false)
}

fn four(storage: &Memory) -> Profile<Within<Memory>, FourInARow> {
    four_seeded(storage, 1)
}

pub fn four_seeded(storage: &Memory, seed: u64) -> Profile<Within<Memory>, FourInARow> {
    Profile::open(Within(folder(), storage.clone()), Within(folder(), Memory::default()), seed)
}

/// It knows no folder, like the first release.
pub fn three(storage: &Memory) -> Profile<Memory> {
    Profile::open(storage.clone(), Memory::default(), 2)
}

/// With one match won, and the next begun.
fn played() -> Memory {
    let storage = Memory::default();
    let mut tab = four(&storage);
    for moves in ["1212121", "44"] {
        let choices = Choices { opponent: Opponent::Friend, rules: FourInARow, mark: Mark::X };
        tab.play(|series| series.start(choices));
        for column in moves.bytes().filter_map(|digit| Column::new(digit - b'0')) {
            tab.play(|series| series.play(column, 0)).unwrap();
        }
    }
    storage
}

#[test]
fn another_profile_neither_counts_nor_touches_a_folder() {
    let storage = played();
    let before = storage.contents.borrow().clone();
    assert!(before.keys().all(|name| name.starts_with("noughts/four/")), "{before:?}");

    let mut other = three(&storage);
    other.make_room();
    assert_eq!((other.series().records().len(), other.troubles()), (0, vec![]));
    assert!(before.iter().all(|(name, text)| storage.get(name).as_ref() == Some(text)));
    assert_eq!(four(&storage).series().tally(), ONE_WIN);
}

#[test]
fn an_export_of_either_release_brings_a_folder_along() {
    let storage = played();
    let unread = three(&storage).export();
    let mut read = unread.clone();
    folder().put(four(&storage).export(), &mut read);

    for export in [unread, read] {
        let mut tab = four_seeded(&Memory::default(), 3);
        for added in [1, 0] {
            let mut whole = Backup::decode(export.encode().as_bytes()).unwrap();
            assert_eq!(tab.import(folder().take(&mut whole)).added, added);
            assert_eq!(whole.unread, []);
        }
        let series = tab.series();
        assert_eq!((series.tally(), series.current().game().to_string()), (ONE_WIN, "44".into()));
    }
}

#[test]
fn damage_in_a_folder_is_told_and_kept() {
    let mut storage = played();
    storage.set("noughts/four/match", "{\"version\":1,\"mov").unwrap();
    let mut tab = four(&storage);
    assert_eq!((tab.series().records().len(), tab.troubles()), (1, vec![Trouble::Damaged]));

    let mut whole = three(&Memory::default()).export();
    folder().put(tab.export(), &mut whole);
    assert!(whole.unread.iter().any(|(_, text)| text == "{\"version\":1,\"mov"));
}

#[test]
fn a_file_with_a_damaged_result_in_any_folder_is_refused_whole() {
    let file = three(&played()).export().encode().replace("1212121", "121212");
    for folder in ["noughts/four/", "noughts/four-link/", "noughts/link/"] {
        let file = file.replace("noughts/four/", folder);
        assert_eq!(Backup::decode(file.as_bytes()), Err(ImportError::Damaged));
    }
}

#[test]
fn the_start_follows_the_matches_of_every_game_packed_or_not() {
    let storage = played();
    let between_friends = Choices { opponent: Opponent::Friend, ..Choices::default() };
    for _ in 0..2 {
        let (played, mut other) = (folder().played(&storage), three(&storage));
        assert_eq!(played, Played { against_bots: 0, between_people: 1 });
        other.set_played_elsewhere(played);
        let starters = [between_friends, Choices::default()].map(|it| other.series().starter(it));
        assert_eq!(starters, [Mark::O, Mark::X]);
        four(&storage).make_room();
    }
}

#[test]
fn every_theme_is_kept_but_the_first_release_is_shown_only_its_own() {
    let (storage, themes) = (Memory::default(), <FourInARow as Playable>::Theme::EVERY);
    four(&storage).advance(|progress| themes.iter().for_each(|&theme| progress.add_solve(theme)));
    let released: serde_json::Value =
        serde_json::from_str(&storage.get("noughts/four/practice").unwrap()).unwrap();
    assert_eq!(released["solved"].as_array().unwrap().len(), 7);

    let mut elsewhere = four(&Memory::default());
    elsewhere.import(four(&storage).export());
    assert!(themes.iter().all(|&theme| elsewhere.progress().solved(theme) == 1));
}
