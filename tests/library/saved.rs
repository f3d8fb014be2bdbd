use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use noughts::{
    Mark, Rng, Rules,
    app::{
        practice::{Credit, Progress, Ticket},
        saved::{Backup, ImportError, Imported, Key, Profile, Settings, Shelf, Trouble},
        series::{Choices, Opponent, Picked, Series, Tally},
    },
    training::{LESSONS, Source, Theme},
};

use crate::{memory::Memory, squares};

/// Released data. These files never change: a new format gets new ones beside them.
const STORAGE_V1: &str = include_str!("../fixtures/saved-v1.json");
const EXPORT_V1: &str = include_str!("../fixtures/export-v1.json");

const FRIEND: Choices =
    Choices { opponent: Opponent::Friend, rules: Rules::Classic, mark: Mark::X };

impl Memory {
    fn holding(name: &str, text: &str) -> Self {
        let mut shelf = Self::default();
        shelf.set(name, text).unwrap();
        shelf
    }

    fn released() -> Self {
        let contents = Rc::new(RefCell::new(serde_json::from_str(STORAGE_V1).unwrap()));
        Self { contents, ..Self::default() }
    }

    fn new_tab(&self) -> Profile<Self> {
        self.load(&Self::default())
    }

    fn load(&self, session: &Self) -> Profile<Self> {
        thread_local!(static LOADS: Cell<u64> = const { Cell::new(0) });
        Profile::open(self.clone(), session.clone(), LOADS.replace(LOADS.get() + 1))
    }
}

fn play(tab: &mut Profile<Memory>, moves: &str) {
    for square in squares(moves) {
        tab.play(|series| series.play(square, 0)).unwrap();
    }
}

fn begin(tab: &mut Profile<Memory>, moves: &str) {
    tab.play(|series| series.start(FRIEND));
    play(tab, moves);
}

fn moves(tab: &Profile<Memory>) -> String {
    tab.series().current().game().to_string()
}

fn import(tab: &mut Profile<Memory>, file: &str) -> Imported {
    tab.import(Backup::decode(file.as_bytes()).unwrap())
}

fn tally(wins: u32, losses: u32) -> Tally {
    Tally { wins, losses, draws: 0 }
}

#[test]
fn version_1_opens_whole_from_storage_and_from_an_export() {
    let imported = Memory::default();
    assert_eq!(import(&mut imported.new_tab(), EXPORT_V1).added, 4);
    for mut tab in [Memory::released().new_tab(), imported.new_tab()] {
        let (series, progress) = (tab.series(), tab.progress());
        let choices = Choices { opponent: Opponent::Rook, rules: Rules::Vanishing, mark: Mark::O };
        assert_eq!(
            (series.current().choices(), series.current().game().first()),
            (choices, Mark::X)
        );
        assert_eq!(
            (moves(&tab).as_str(), series.tally(), series.starter(choices)),
            ("275", tally(1, 0), Mark::X)
        );
        let dates: Vec<u64> = series.records().iter().map(|record| record.finished_at).collect();
        assert_eq!(dates, [0, 1, 2, 3].map(|minutes| 1_798_761_600_000 + minutes * 60_000));
        assert_eq!(tab.settings(), Settings { digit_keys: true, pad_layout: true, sounds: false });
        assert_eq!(Theme::ALL.map(|theme| progress.solved(theme)), [5, 2, 6, 7, 1, 4, 0, 3]);
        assert!(progress.has_day(20270103) && progress.days_solved() == 2);
        assert_eq!((tab.export().unread.len(), tab.troubles()), (1, vec![]));
        assert_eq!(Backup::decode(tab.export().encode().as_bytes()), Ok(tab.export()));
    }
}

/// Tabs open, reload and play in any order, and hear of each other's writes late or never.
#[test]
fn however_tabs_interleave_each_finished_match_counts_once() {
    for seed in 0..20 {
        let (shared, mut rng) = (Memory::default(), Rng::new(seed));
        let mut tabs = [(); 3].map(|()| Memory::default()).map(|own| (shared.load(&own), own));
        tabs.iter_mut().for_each(|(tab, _)| begin(tab, ""));
        let mut finished = Vec::new();
        for _ in 0..600 {
            let (tab, own) = &mut tabs[rng.below(3) as usize];
            match rng.below(20) {
                0 => *tab = shared.load(own),
                1 => {
                    *own = Memory::default();
                    *tab = shared.load(own);
                }
                2 => tab.follow(Key::Current),
                3 => tab.refresh(),
                _ => {
                    tab.play(|series| match rng.pick(series.current().game().position().moves()) {
                        None => series.start(FRIEND),
                        Some(square) => {
                            series.play(square, finished.len() as u64).unwrap();
                            finished
                                .extend(Some(series.current().clone()).filter(|it| it.is_over()));
                        }
                    })
                }
            }
        }
        let stored: Vec<_> = shared
            .new_tab()
            .series()
            .records()
            .iter()
            .map(|record| record.played.clone())
            .collect();
        assert!(finished.len() > 20);
        assert_eq!(stored, finished);
    }
}

#[test]
fn a_reload_keeps_this_tabs_match_and_its_hint() {
    let (shared, own) = (Memory::default(), Memory::default());
    let mut tab = shared.load(&own);
    assert!(tab.play(Series::take_hint));
    begin(&mut shared.new_tab(), "159");
    let tab = shared.load(&own);
    assert!(tab.series().current().is_practice() && moves(&tab).is_empty());
}

#[test]
fn damaged_text_is_set_aside_and_never_overwritten() {
    let good = Memory::released().get("noughts/match").unwrap();
    let cut_short = (0..good.len()).map(|length| good[..length].to_owned());
    let altered = [
        ("275", "277"),
        ("rook", "bishop"),
        ("\"practice\"", "\"extra\":1,\"practice\""),
        ("\"version\":1", "\"version\":0"),
    ];
    for damaged in cut_short.chain(altered.map(|(from, to)| good.replace(from, to))) {
        let shared = Memory::holding("noughts/match", &damaged);
        let mut tab = shared.new_tab();
        begin(&mut tab, "5");
        assert_eq!(tab.troubles(), [Trouble::Damaged]);
        let mut later = shared.new_tab();
        assert_eq!((moves(&later).as_str(), &later.export().unread[0].1), ("5", &damaged));
    }
}

#[test]
fn newer_text_is_left_where_it_is_and_travels_under_its_name() {
    let (name, newer) = ("noughts/settings", r#"{"version":2,"volume":11}"#);
    let shared = Memory::holding(name, newer);
    let mut tab = shared.new_tab();
    tab.set_settings(Settings::default());
    begin(&mut tab, "14253");
    assert_eq!((shared.get(name).unwrap().as_str(), tab.troubles()), (newer, vec![Trouble::Newer]));
    assert_eq!(shared.new_tab().series().tally(), tally(1, 0));

    let (name, elsewhere) = ("noughts/result/00000000000000ff", Memory::default());
    import(&mut elsewhere.new_tab(), &Memory::holding(name, newer).new_tab().export().encode());
    assert_eq!(elsewhere.get(name).unwrap(), newer);
}

#[test]
fn a_full_shelf_loses_nothing_once_there_is_room() {
    let (shared, own) = (Memory::holding("noughts/settings", "junk"), Memory::default());
    shared.is_full.set(true);
    let mut tab = shared.load(&own);
    begin(&mut tab, "14253");
    tab.reset_tally();
    tab.advance(|progress| progress.add_day(1));
    begin(&mut tab, "14253");
    begin(&mut tab, "12");
    assert_eq!(shared.get("noughts/settings").as_deref(), Some("junk"));
    assert_eq!(
        (tab.troubles(), tab.series().tally()),
        (vec![Trouble::Full, Trouble::Damaged], tally(0, 1))
    );
    assert_eq!(moves(&shared.load(&own)), "12");

    shared.is_full.set(false);
    shared.new_tab().advance(|progress| progress.add_day(2));
    play(&mut tab, "3");
    let later = shared.new_tab();
    assert_eq!((later.series().records().len(), later.series().tally()), (2, tally(0, 1)));
    assert_eq!((later.progress().days_solved(), tab.troubles()), (2, vec![Trouble::Damaged]));
}

#[test]
fn a_match_carried_to_another_device_and_finished_on_both_is_two_results() {
    let (mut here, mut there) = (Memory::default().new_tab(), Memory::default().new_tab());
    begin(&mut here, "1425");
    import(&mut there, &here.export().encode());
    play(&mut here, "3");
    play(&mut there, "96");
    assert_eq!(import(&mut there, &here.export().encode()).added, 1);
    assert_eq!(there.series().tally(), tally(1, 1));
}

#[test]
fn an_import_can_restore_a_tally_but_never_lowers_one() {
    let mut tab = Memory::default().new_tab();
    begin(&mut tab, "14253");
    let counted = tab.export().encode();
    tab.reset_tally();
    let reset = tab.export().encode();
    for (file, restored) in [(counted, 1), (reset, 0)] {
        let imported = Imported { restored, ..Imported::default() };
        assert_eq!((import(&mut tab, &file), tab.series().tally()), (imported, tally(1, 0)));
    }
}

#[test]
fn an_export_reads_however_an_editor_saved_it() {
    let marked = format!("\u{feff}{}", EXPORT_V1.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXPORT_V1, u16::to_le_bytes),
    ] {
        assert_eq!(Backup::decode(&bytes).unwrap(), Backup::decode(EXPORT_V1.as_bytes()).unwrap());
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, error) in [
        (String::new(), ImportError::Foreign),
        (STORAGE_V1.into(), ImportError::Foreign),
        (EXPORT_V1[..400].into(), ImportError::Damaged),
        (EXPORT_V1.replace("14253", "1425"), ImportError::Damaged),
        (EXPORT_V1.replace("noughts/aside", "another-site"), ImportError::Damaged),
        (EXPORT_V1.replacen("\"version\": 1", "\"version\": 2", 1), ImportError::Newer),
        (" ".repeat(Backup::MAX_BYTES + 1), ImportError::TooLarge),
    ] {
        assert_eq!(Backup::decode(text.as_bytes()), Err(error));
    }
}

#[test]
fn a_second_import_changes_nothing_even_after_its_match_is_finished() {
    let (mut here, shared) = (Memory::default().new_tab(), Memory::default());
    begin(&mut here, "1425");
    here.set_settings(Settings { sounds: true, ..Settings::default() });
    let (file, mut there) = (here.export().encode(), shared.new_tab());
    assert_eq!(import(&mut there, &file).changed, ["the match on the board", "settings"]);
    play(&mut there, "3");
    there.set_settings(Settings::default());
    for mut tab in [there, shared.new_tab()] {
        assert_eq!(import(&mut tab, &file), Imported::default());
        assert_eq!((moves(&tab).as_str(), tab.series().tally()), ("14253", tally(1, 0)));
    }
}

#[test]
fn lesson_progress_is_stored_merged_between_tabs_and_exported() {
    let shared = Memory::default();
    let mut tabs = [shared.new_tab(), shared.new_tab()];
    for board in 0..LESSONS[0].tasks.len() {
        tabs[board % 2].study(|course| course.add(&LESSONS[0], board));
    }
    let (mut later, mut elsewhere) = (shared.new_tab(), Memory::default().new_tab());
    assert_eq!(import(&mut elsewhere, &later.export().encode()).changed, ["lesson progress"]);
    for tab in [later, elsewhere] {
        assert_eq!(tab.course().next_lesson(LESSONS), Some(&LESSONS[1]));
    }
}

#[test]
fn a_cleared_match_can_be_brought_back_after_a_reload() {
    let (shared, own) = (Memory::default(), Memory::default());
    let mut tab = shared.load(&own);
    begin(&mut tab, "159");
    begin(&mut tab, "");
    let mut tab = shared.load(&own);
    assert!(tab.play(Series::bring_back) && moves(&tab) == "159");
}

fn many_results(shelf: &Memory, count: usize) -> Profile<Memory> {
    let mut tab = shelf.new_tab();
    (0..count).for_each(|_| begin(&mut tab, "14253"));
    tab
}

#[test]
fn making_room_keeps_every_match_and_tally() {
    let shelf = Memory::default();
    let bytes = || {
        shelf.contents.borrow().iter().map(|(name, text)| name.len() + text.len()).sum::<usize>()
    };
    let mut tab = many_results(&shelf, 200);
    let (records, before) = (tab.series().records().to_vec(), bytes());
    assert_eq!(tab.make_room(), 200);
    assert!(bytes() * 3 < before);

    let mut later = shelf.new_tab();
    assert_eq!((later.series().records(), later.series().tally()), (&records[..], tally(100, 100)));
    later.reset_tally();
    assert_eq!(shelf.new_tab().series().tally(), tally(0, 0));
}

#[test]
fn an_import_counts_only_what_it_could_store() {
    let file = many_results(&Memory::default(), 300).export().encode();
    let small = Memory { quota: Some(8_000), ..Memory::default() };
    let imported = import(&mut small.new_tab(), &file);
    assert!(imported.added > 0 && imported.left_out > 0, "{imported}");
    assert_eq!(imported.added + imported.left_out, 300);
    assert_eq!(small.new_tab().series().records().len(), imported.added);
}

#[test]
fn bringing_back_never_replaces_an_imported_match() {
    let (mut here, mut there) = (Memory::default().new_tab(), Memory::default().new_tab());
    begin(&mut here, "1425");
    begin(&mut there, "9");
    begin(&mut there, "");
    import(&mut there, &here.export().encode());
    assert!(!there.play(Series::bring_back) && moves(&there) == "1425");
}

const VANISHING: Choices = Choices { rules: Rules::Vanishing, ..FRIEND };

fn turn_to(tab: &mut Profile<Memory>, choices: Choices) -> String {
    tab.choose(choices, Picked::default());
    moves(tab)
}

/// With "159" in Classic, and "28" in Vanishing on the board.
fn two_matches(shared: &Memory) -> Profile<Memory> {
    let mut tab = shared.new_tab();
    begin(&mut tab, "159");
    assert_eq!(turn_to(&mut tab, VANISHING), "");
    play(&mut tab, "28");
    tab
}

#[test]
fn each_game_keeps_its_match_through_tabs_exports_and_a_full_shelf() {
    let (shared, full, imported) = (Memory::default(), Memory::default(), Memory::default());
    full.is_full.set(true);
    import(&mut imported.new_tab(), &two_matches(&shared).export().encode());
    for mut tab in [shared.new_tab(), imported.new_tab(), two_matches(&full)] {
        assert_eq!(moves(&tab), "28");
        assert_eq!(turn_to(&mut tab, Choices::default()), "159");
        assert_eq!((tab.series().current().choices(), tab.series().cleared()), (FRIEND, None));
        assert_eq!(turn_to(&mut tab, VANISHING), "28");
    }
}

#[test]
fn only_starting_another_match_ends_the_one_that_is_kept() {
    let (shared, idle) = (Memory::default(), Memory::default());
    begin(&mut shared.load(&idle), "");
    let mut tab = two_matches(&shared);
    shared.load(&idle);

    // As on coming back from a friend by link, who had the other mark.
    let opponent = Picked { opponent: true, mark: false };
    tab.choose(Choices { mark: Mark::O, ..FRIEND }, opponent);
    assert_eq!(moves(&tab), "159");
    tab.choose(Choices { opponent: Opponent::Rook, ..FRIEND }, opponent);
    assert_eq!((moves(&tab).as_str(), tab.series().cleared().is_some()), ("", true));
    assert_eq!(turn_to(&mut tab, VANISHING), "28");
    assert_eq!(turn_to(&mut tab, FRIEND), "");
}

#[test]
fn the_daily_puzzle_has_one_first_try_on_any_visit() {
    let (shared, source) = (Memory::default(), Source::<Theme>::Daily);
    let ticket = |date| Ticket::new(source, &Progress::default(), date, 0);
    shared.new_tab().attempt(|attempts| ticket(1).forfeit(source, Credit::Shown, 0, attempts));
    let credit = |date| ticket(date).credit(source, Credit::Earned, shared.new_tab().attempts());
    assert_eq!([credit(1), credit(2)], [Credit::Missed, Credit::Earned]);
}

#[test]
fn a_tab_with_a_finished_match_leaves_anothers_unfinished_one_alone() {
    let (shared, own) = (Memory::default(), Memory::default());
    begin(&mut shared.load(&own), "14253");
    begin(&mut shared.new_tab(), "159");
    let mut elsewhere = Memory::default().new_tab();
    begin(&mut elsewhere, "28");

    let mut reloaded = shared.load(&own);
    assert!(!reloaded.play(Series::take_back) && moves(&reloaded) == "14253");
    assert!(import(&mut reloaded, &elsewhere.export().encode()).match_waits);
    assert_eq!(moves(&shared.new_tab()), "159");
}
