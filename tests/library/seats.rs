use noughts::app::{
    room::{Client, Event, Kept, LAST_ROOM, Seat, Seats, Secret, Terms, Unkept},
    saved::{Profile, Shelf},
};

use crate::memory::Memory;

const CLASSIC: Terms = Terms::ALL[0];
const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;

fn secret(number: u8) -> Secret {
    Secret::new([number; 16])
}

fn new_tab(storage: &Memory) -> Seats<Memory> {
    Seats { shared: storage.clone(), own: Memory::default() }
}

fn hosting(tab: &mut Seats<Memory>, number: u8, now: u64) -> Kept {
    let kept = Kept::host(CLASSIC, secret(number));
    tab.enter(&kept, now);
    kept
}

/// A guest's seat, as the first release stored it.
fn guest_after(moves: &str) -> Kept {
    let (room, guest) = (Kept::host(CLASSIC, secret(1)).room(), secret(2));
    Kept::read(&format!("1 {room} {guest} {} {moves} - - 1", guest.proof())).unwrap()
}

fn after(kept: Kept, events: &[Event]) -> Kept {
    let mut client = Client::new(kept);
    events.iter().for_each(|&event| drop(client.handle(event, 0)));
    client.kept().clone()
}

#[test]
fn a_second_tab_takes_the_same_seat_and_another_browser_does_not() {
    let storage = Memory::default();
    let visitor = Kept::visitor(hosting(&mut new_tab(&storage), 1, 0).room(), secret(2));
    let seat_with = |storage| new_tab(storage).visit(visitor.clone()).unwrap().seat();
    assert_eq!((seat_with(&storage), seat_with(&Memory::default())), (Some(Seat::Host), None));
}

#[test]
fn a_carried_seat_replaces_a_visit_but_not_another_seat() {
    let (mut tab, carried) = (new_tab(&Memory::default()), guest_after("-"));
    tab.enter(&Kept::visitor(carried.room(), secret(3)), 0);
    assert_eq!(tab.visit(carried.clone()).as_ref(), Ok(&carried));
    let host = hosting(&mut tab, 1, 0);
    assert_eq!(tab.visit(carried), Ok(host));
}

#[test]
fn each_tab_returns_to_its_last_room_and_only_a_watchers_own_tab_to_that() {
    let storage = Memory::default();
    let [mut one, mut other, mut watching] = [(); 3].map(|()| new_tab(&storage));
    let (first, second) = (hosting(&mut one, 1, 0), hosting(&mut other, 2, 0));
    let watcher = Kept::visitor(Kept::host(CLASSIC, secret(3)).room(), secret(4));
    watching.enter(&watcher, 0);
    assert_eq!(watching.choose(CLASSIC, secret(9), 0), second);
    let last = [one, watching, new_tab(&storage)].map(|tab| tab.last().unwrap());
    assert_eq!(last, [first, watcher, second]);
}

#[test]
fn choosing_a_friend_again_returns_to_them_all_evening() {
    let visitor = Kept::visitor(guest_after("-").room(), secret(2));
    let view = Event::Received("room - - - - away unknown 1 0 - -");
    let waiting = after(visitor, &[Event::Opened, view, Event::Join]);
    for (kept, later, returns) in [
        (guest_after("14253"), 11 * HOUR, true),
        (guest_after("14253"), 13 * HOUR, false),
        (guest_after("142"), 9 * DAY, true),
        (after(guest_after("142"), &[Event::Leave]), 0, false),
        (waiting, HOUR / 2, true),
    ] {
        let mut tab = new_tab(&Memory::default());
        tab.enter(&kept, 0);
        assert_eq!(tab.choose(Terms::ALL[5], secret(9), later) == kept, returns, "{kept}");
        assert_eq!(tab.under_way(later).is_some(), returns && later < HOUR, "{kept}");
    }
}

#[test]
fn old_seats_are_cleared_and_nothing_else() {
    let mut storage = Memory::default();
    let released = guest_after("142");
    storage.set(&format!("noughts-room/{}", released.room()), &released.to_string()).unwrap();
    storage.set(&format!("{LAST_ROOM}-classic-O"), &released.room().to_string()).unwrap();
    storage.set("noughts/settings", "mine").unwrap();
    let mut tab = new_tab(&storage);
    let rooms: Vec<_> = (10..70).map(|it| hosting(&mut tab, it, it.into()).room()).collect();
    tab.clear_old(DAY);
    let left: Vec<_> =
        rooms.iter().copied().filter(|&room| new_tab(&storage).read(room).is_some()).collect();
    assert_eq!(left, rooms[11..]);
    tab.clear_old(30 * DAY + HOUR);
    assert_eq!(tab.read(released.room()), Some(Ok(released)));
    tab.clear_old(31 * DAY);
    assert_eq!((storage.names(), tab.own.names()), (vec!["noughts/settings".into()], vec![]));
}

#[test]
fn with_full_storage_the_tab_still_holds_its_seat() {
    let mut tab = new_tab(&Memory { quota: Some(0), ..Memory::default() });
    let host = hosting(&mut tab, 1, 0);
    assert_eq!(tab.last(), Some(host));
}

#[test]
fn a_seat_that_cannot_be_read_is_told_and_never_replaced() {
    let room = Kept::host(CLASSIC, secret(1)).room();
    for (text, why) in [("1 cut short", Unkept::Damaged), ("3 later", Unkept::Newer)] {
        let mut storage = Memory::default();
        storage.set(&format!("noughts-room/{room}"), text).unwrap();
        assert_eq!(new_tab(&storage).visit(Kept::visitor(room, secret(2))), Err(why));
    }
}

#[test]
fn no_export_holds_a_secret() {
    let storage = Memory::default();
    hosting(&mut new_tab(&storage), 1, 0);
    let holds_secret = |text: &String| text.contains(&secret(1).to_string());
    assert!(storage.contents.borrow().values().any(holds_secret));
    let mut profile: Profile<Memory> = Profile::open(storage, Memory::default(), 0);
    assert!(!holds_secret(&profile.export().encode()));
}

#[test]
fn a_farewell_that_reached_no_relay_is_owed_for_a_week_whatever_room_came_next() {
    let storage = Memory::default();
    let left = after(guest_after("14"), &[Event::Leave]);
    new_tab(&storage).enter(&left, 0);
    hosting(&mut new_tab(&storage), 3, HOUR);
    assert_eq!(new_tab(&storage).owed_farewells(6 * DAY), std::slice::from_ref(&left));
    assert_eq!(new_tab(&storage).owed_farewells(7 * DAY), []);

    let answer = format!("room {} - 14 - away gone 1 1 - -", secret(2).proof());
    new_tab(&storage).keep(&after(left, &[Event::Opened, Event::Received(&answer)]), HOUR);
    assert_eq!(new_tab(&storage).owed_farewells(HOUR), []);
}
