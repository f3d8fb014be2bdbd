//! The folders, packs and lists of version 1 of the stored data.

use std::collections::BTreeMap;

use noughts::{
    Rules,
    app::{
        games::{Playable, Ruled, Taught},
        saved::{Folder, Profile, Within},
        series::{Choices, FourInARow, Record},
    },
    four::{self, training::Theme},
};

use crate::memory::Memory;

fn stored() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../fixtures/saved-v1-folders.json")).unwrap()
}

/// Opens one folder, which must cause no trouble and change nothing that was stored.
fn open<R: Playable>(is_by_link: bool) -> Profile<Within<Memory>, R> {
    let (storage, folder) = (Memory::default(), Folder::of::<R>(is_by_link));
    storage.contents.replace(stored());
    let profile =
        Profile::open(Within(folder, storage.clone()), Within(folder, Memory::default()), 1);
    assert_eq!(profile.troubles(), []);
    for (name, text) in stored() {
        assert_eq!(storage.contents.borrow().get(&name), Some(&text), "{name}");
    }
    profile
}

fn results<R: Playable>(is_by_link: bool) -> Vec<String> {
    let told = |Record { played, reset, .. }: &Record<R>| {
        let (Choices { opponent, rules, mark }, game) = (played.choices(), played.game());
        let flags = [(played.is_practice(), " practice"), (*reset, " reset")];
        let flags: String = flags.iter().filter(|(is_set, _)| *is_set).map(|(_, it)| *it).collect();
        format!("{} {} {mark} {} {game}{flags}", opponent.name(), rules.name(), game.first())
    };
    open::<R>(is_by_link).series().records().iter().map(told).collect()
}

#[test]
fn every_result_opens_as_it_was_played() {
    assert_eq!(
        results::<Rules>(false),
        [
            "ash classic X X 14253",
            "rook vanishing O X 14253 practice",
            "queen classic X O 14253 reset",
            "friend classic X X 123546879"
        ]
    );
    assert_eq!(results::<Rules>(true), ["link vanishing X X 14253", "link classic O X 14253"]);
    assert_eq!(results::<FourInARow>(false), ["rook four X X 1212121", "ash four O O 4455673"]);
    assert_eq!(results::<FourInARow>(true), ["link four X X 1212121"]);
}

#[test]
fn so_do_the_match_the_puzzles_and_the_lessons() {
    let (three, four) = (open::<Rules>(false), open::<FourInARow>(false));
    assert_eq!(four.series().current().game().to_string(), "44");
    let solved =
        [Theme::WinNow, Theme::SafeColumn, Theme::ForcedRun].map(|it| four.progress().solved(it));
    assert_eq!((solved, four.progress().has_day(20270101)), ([1, 3, 7], true));
    let forks = noughts::Game::LESSONS.iter().find(|lesson| lesson.slug == "forks").unwrap();
    let centre = four::Game::LESSONS.iter().find(|lesson| lesson.slug == "centre").unwrap();
    assert!(three.course().is_done(forks, 1) && four.course().is_done(centre, 0));
}
