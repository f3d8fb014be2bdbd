use noughts::{
    Mark, Rules,
    app::{
        room::{Kept, Seat, Seats, Secret, Terms, Unkept},
        saved::{Profile, Shelf},
        series::AnyRules,
    },
};

use crate::memory::Memory;

const CLASSIC: AnyRules = AnyRules::Three(Rules::Classic);

fn secret(number: u8) -> Secret {
    Secret::new([number; 16])
}

fn new_tab(storage: &Memory) -> Seats<Memory> {
    Seats { shared: storage.clone(), own: Memory::default() }
}

fn hosting(tab: &mut Seats<Memory>, rules: AnyRules, number: u8) -> Kept {
    let kept = tab.choose(rules, Mark::X, secret(number));
    tab.keep(&kept);
    kept
}

#[test]
fn a_second_tab_takes_the_same_seat_and_another_browser_does_not() {
    let storage = Memory::default();
    let host = hosting(&mut new_tab(&storage), CLASSIC, 1);
    let seat_with = |storage| new_tab(storage).visit(host.room(), secret(2)).unwrap().seat();
    assert_eq!((seat_with(&storage), seat_with(&Memory::default())), (Some(Seat::Host), None));
}

#[test]
fn each_game_returns_to_its_open_invitation_and_each_tab_to_its_last_room() {
    let storage = Memory::default();
    let (mut one, mut other) = (new_tab(&storage), new_tab(&storage));
    let (classic, four) = (hosting(&mut one, CLASSIC, 1), hosting(&mut other, AnyRules::Four, 2));
    assert_eq!(other.choose(CLASSIC, Mark::X, secret(3)), classic);
    assert_ne!(other.choose(CLASSIC, Mark::O, secret(3)).room(), classic.room());
    assert_eq!((one.last(), new_tab(&storage).last()), (Some(classic), Some(four)));
}

#[test]
fn a_watcher_has_no_room_to_return_to() {
    let mut tab = new_tab(&Memory::default());
    tab.keep(&Kept::visitor(Kept::host(Terms::ALL[0], secret(1)).room(), secret(2)));
    assert_eq!(tab.last(), None);
}

#[test]
fn with_full_storage_the_tab_still_holds_its_seat() {
    let mut tab = new_tab(&Memory { quota: Some(0), ..Memory::default() });
    let host = hosting(&mut tab, CLASSIC, 1);
    assert_eq!(tab.last(), Some(host));
}

#[test]
fn a_seat_that_cannot_be_read_is_told_and_never_replaced() {
    let room = Kept::host(Terms::ALL[0], secret(1)).room();
    for (text, why) in [("1 cut short", Unkept::Damaged), ("2 later", Unkept::Newer)] {
        let mut storage = Memory::default();
        storage.set(&format!("noughts-room/{room}"), text).unwrap();
        assert_eq!(new_tab(&storage).visit(room, secret(2)), Err(why));
    }
}

#[test]
fn no_export_holds_a_secret() {
    let storage = Memory::default();
    hosting(&mut new_tab(&storage), CLASSIC, 1);
    let holds_secret = |text: &String| text.contains(&secret(1).to_string());
    assert!(storage.contents.borrow().values().any(holds_secret));
    let mut profile: Profile<Memory> = Profile::open(storage, Memory::default(), 0);
    assert!(!holds_secret(&profile.export().encode()));
}
