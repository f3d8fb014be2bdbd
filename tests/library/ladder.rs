//! Climbing the ladder, and keeping one's place on it.

use noughts::{
    Mark,
    app::{
        saved::{Backup, Profile, Shelf, Within},
        series::{Choices, FourInARow, Level, Opponent, Picked, Tally},
    },
    four::Column,
};

use crate::{
    folders::{folder, four_seeded, three},
    memory::Memory,
};

type Tab = Profile<Within<Memory>, FourInARow>;

const LADDER: Choices<FourInARow> =
    Choices { opponent: Opponent::LADDER, rules: FourInARow, mark: Mark::X };

fn play(tab: &mut Tab, columns: &str) {
    for column in columns.bytes().filter_map(|digit| Column::new(digit - b'0')) {
        let (asked, now) = (tab.series().current().clone(), tab.series().records().len() as u64);
        assert!(
            tab.play(|it| it.play_for_bot(&asked, column, now) || it.play(column, now).is_ok())
        );
    }
}

/// Plays a match, and gives what is said of it.
fn finish(tab: &mut Tab, is_won: bool) -> String {
    tab.play(|series| series.start(LADDER));
    let starter_wins = is_won == tab.series().current().awaits_person();
    play(tab, if starter_wins { "1212121" } else { "12121272" });
    tab.series().current().climb_told().unwrap()
}

fn place(tab: &Tab) -> (u8, Option<u8>) {
    let rung = tab.series().rung();
    (rung.level.number(), rung.best.map(Level::number))
}

fn pick(tab: &mut Tab, level: u8) {
    tab.play(|series| series.pick_level(Level::new(level).unwrap()));
}

#[test]
fn a_win_moves_up_and_a_loss_down_as_far_as_the_ladder_goes() {
    let mut tab = four_seeded(&Memory::default(), 1);
    let told = [false, true, true, false].map(|is_won| finish(&mut tab, is_won));
    let expected =
        ["stay at level 1", "move up to level 2", "move up to level 3", "move down to level 2"];
    assert_eq!(told, expected.map(|it| format!("You {it}.")));
    assert_eq!(
        (place(&tab), tab.series().tally()),
        ((2, Some(2)), Tally { wins: 2, losses: 2, draws: 0 })
    );

    pick(&mut tab, 10);
    assert_eq!(place(&tab), (10, Some(2)));
    assert!(finish(&mut tab, true).contains("top level"));
    tab.reset_tally();
    assert_eq!(place(&tab), (10, Some(10)));
}

#[test]
fn a_practice_match_moves_nobody() {
    let mut tab = four_seeded(&Memory::default(), 1);
    tab.play(|series| (series.start(LADDER), series.take_hint()));
    play(&mut tab, "1212121");
    assert_eq!((place(&tab), tab.series().current().climb_told()), ((1, None), None));
}

#[test]
fn the_level_the_best_and_the_match_are_stored_packed_exported_and_imported() {
    let storage = Memory::default();
    let mut tab = four_seeded(&storage, 1);
    finish(&mut tab, true);
    tab.make_room();
    finish(&mut tab, true);
    pick(&mut tab, 7);
    play(&mut tab, "44");

    let mut whole = three(&storage).export();
    folder().put(tab.export(), &mut whole);
    let part = || folder().take(&mut Backup::decode(whole.encode().as_bytes()).unwrap());
    let mut elsewhere = four_seeded(&Memory::default(), 2);
    assert!(elsewhere.import(part()).changed.contains(&"your place on the ladder"));
    for tab in [&mut four_seeded(&storage, 3), &mut elsewhere] {
        tab.choose(Choices::default(), Picked::default());
        let current = tab.series().current();
        assert_eq!(
            (current.choices().opponent.name(), current.game().to_string()),
            ("level7", "44".into())
        );
        assert_eq!((place(tab), tab.troubles()), ((7, Some(2)), vec![]));
    }
    pick(&mut elsewhere, 4);
    elsewhere.import(part());
    assert_eq!(place(&elsewhere), (4, Some(2)));

    // The first release would take a level for damage, under any name that it reads.
    for name in storage.names().into_iter().filter(|it| storage.get(it).unwrap().contains("level"))
    {
        assert!(
            ["noughts/four/ladder/", "noughts/four/table/"].iter().any(|it| name.starts_with(it)),
            "{name}"
        );
    }
}
