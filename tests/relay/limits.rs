use std::net::IpAddr;

use noughts::app::room::{
    Claim, Event, Grant, Kept, MatchLog, Notice, Refusal, Rooms, Situation, limits,
};

use crate::{
    CLASSIC, hello, room, secret,
    world::{GUEST, HOST, World},
};

#[test]
fn a_full_relay_refuses_only_new_rooms_and_gives_up_only_empty_ones() {
    let mut rooms = Rooms::new(2);
    for host in [0, 1] {
        rooms.hear(room(host), &host, hello(host), 0).unwrap();
    }
    assert_eq!(rooms.hear(room(2), &2, hello(2), 0), Err(Refusal::Full));
    assert_eq!(rooms.hear(room(0), &3, hello(3), 0), Ok(vec![0, 3]));
    rooms.leave(room(1), &1, None);
    assert_eq!(rooms.hear(room(2), &2, hello(2), 0), Ok(vec![2]));
    assert!(matches!(rooms.notice(room(0), &0), Notice::Room(_)));
}

/// The claim of a player of the room that the secret of this number hosts, in mid-match.
fn playing(host: usize, sender: usize) -> Claim {
    Claim { grant: Some(Grant::first(secret(host + 100).proof())), ..hello(sender) }
}

#[test]
fn a_match_under_way_never_makes_way_for_a_room_with_no_guest() {
    let mut world = World::new(CLASSIC);
    world.relay = Rooms::new(1);
    world.join(&[HOST, GUEST]);
    world.play("14");
    world.leave(HOST);
    world.leave(GUEST);
    let mut rooms = world.relay;
    assert!(!rooms.census().has_space);
    assert_eq!(rooms.hear(room(1), &1, hello(1), 9), Err(Refusal::Full));
    assert_eq!(
        rooms.hear(room(1), &1, playing(1, 1), 9),
        Err(Refusal::Full),
        "a guest who is only named"
    );

    let mut rooms = Rooms::new(1);
    rooms.hear(room(1), &1, playing(1, 1), 9).unwrap();
    rooms.leave(room(1), &1, None);
    assert!(rooms.census().has_space, "such a guest holds no room either");
}

/// Plays both seats of the room of this number for two moves, and disconnects.
fn pause(rooms: &mut Rooms<usize>, host: usize, address: IpAddr, now: u64) {
    let history = MatchLog::read("14", CLASSIC).unwrap();
    for sender in [host, host + 100] {
        let claim = Claim { history: history.clone(), ..playing(host, sender) };
        rooms.hear(room(host), &sender, claim, now).unwrap();
    }
    for sender in [host, host + 100] {
        rooms.leave(room(host), &sender, Some(address));
    }
}

#[test]
fn one_address_cannot_fill_the_relay_with_paused_matches() {
    let [home, hog] = [1, 2].map(|host| IpAddr::from([192, 0, 2, host]));
    let mut rooms = Rooms::new(20);
    pause(&mut rooms, 0, home, 0);
    (1..60).for_each(|host| pause(&mut rooms, host, hog, 1));
    assert_eq!([home, hog].map(|it| rooms.has_used_share(it)), [false, true]);

    // All but its share of two make way, and the stalest of all, which is another's, does not.
    let newcomers = (60..99).filter(|&it| rooms.hear(room(it), &it, hello(it), 2).is_ok());
    assert_eq!(newcomers.count(), 17);
    rooms.hear(room(0), &7, hello(7), 3).unwrap();
    assert!(rooms.notice(room(0), &7).to_string().contains(" 14 "));
}

#[test]
fn a_share_is_given_back_when_a_match_resumes_or_is_forgotten() {
    let mut world = World::new(CLASSIC);
    let address = IpAddr::from([192, 0, 2, 1]);
    (world.relay, world.address) = (Rooms::new(1), Some(address));
    let endings: [fn(&mut World); 2] =
        [|world| world.look(HOST), |world| drop(world.relay.expire(limits::IDLE))];
    for end in endings {
        world.join(&[HOST, GUEST]);
        world.play("14");
        world.leave(HOST);
        world.leave(GUEST);
        assert!(world.relay.has_used_share(address) && !world.relay.census().has_space);
        end(&mut world);
        assert!(!world.relay.has_used_share(address));
    }
}

#[test]
fn either_player_of_a_match_takes_the_place_of_the_stalest_room_with_no_guest() {
    for sender in [5, 105] {
        let mut rooms = Rooms::new(3);
        for (host, now) in [(0, 20), (1, 10), (2, 30)] {
            rooms.hear(room(host), &host, hello(host), now).unwrap();
        }
        assert_eq!(rooms.hear(room(5), &5, playing(5, sender), 40), Ok(vec![1, 5]));
        assert_eq!(rooms.notice(room(1), &1), Notice::Refused(Refusal::Full));
        assert_eq!(rooms.hear(room(1), &6, hello(1), 50), Err(Refusal::Full));
        assert_eq!(rooms.census().rooms, 3);
    }
}

#[test]
fn a_finished_match_that_both_have_left_makes_way() {
    let mut world = World::new(CLASSIC);
    world.relay = Rooms::new(1);
    world.join(&[HOST, GUEST]);
    world.play("14253");
    world.leave(HOST);
    assert!(!world.relay.census().has_space);
    world.leave(GUEST);
    assert!(world.relay.census().has_space);
    assert_eq!(world.relay.hear(room(5), &9, hello(5), 0), Ok(vec![9]));
}

#[test]
fn watchers_and_tabs_are_limited_and_keep_no_player_out() {
    let mut rooms = Rooms::new(1);
    let mut connections = 0..;
    let mut join = |claim| rooms.hear(room(HOST), &connections.next(), claim, 0).err();
    assert!((0..limits::WATCHERS).all(|watcher| join(hello(10 + watcher)).is_none()));
    assert_eq!(join(hello(9)), Some(Refusal::Watchers));
    let host = Claim { grant: Some(Grant::first(secret(GUEST).proof())), ..hello(HOST) };
    assert!((0..limits::TABS).all(|_| join(host.clone()).is_none()));
    assert_eq!(join(host), Some(Refusal::Tabs));
    assert_eq!(join(hello(GUEST)), None);
}

#[test]
fn a_room_expires_an_hour_after_its_last_move_and_its_players_can_bring_it_back() {
    let mut world = World::after(CLASSIC, "");
    world.now = 1000;
    world.play("5");
    world.now = limits::IDLE;
    world.act(HOST, Event::Woke);
    assert!(world.relay.expire(limits::IDLE + 999).is_empty());
    let told = world.relay.expire(limits::IDLE + 1000);
    world.tell(told);
    world.settle();
    assert_eq!(world.client(GUEST).situation(), Situation::Refused(Refusal::Idle));
    world.join(&[GUEST, HOST]);
    world.play("1");
    assert_eq!(world.moves(HOST), "51");
}

#[test]
fn a_farewell_waits_its_own_hour_for_the_friend() {
    let mut world = World::after(CLASSIC, "14");
    world.leave(HOST);
    world.now = limits::IDLE - 1;
    world.act(GUEST, Event::Leave);
    world.leave(GUEST);
    world.relay.expire(2 * limits::IDLE - 2);
    world.look(HOST);
    assert_eq!(world.situation(HOST), Situation::FriendGone);
}

#[test]
fn the_longest_history_fits_in_a_message_and_ends_the_room() {
    let mut moves = String::from("14253");
    while MatchLog::read(&moves, CLASSIC).unwrap().can_go_on() {
        moves += &"/14253".repeat(((limits::HISTORY - 60).saturating_sub(moves.len()) / 6).max(1));
    }
    assert_eq!(MatchLog::read(&format!("{moves}/"), CLASSIC), None);

    let mut world = World::after(CLASSIC, "14");
    let (token, history) = (secret(0), "1".repeat(limits::HISTORY));
    let (grant, request) = (format!("{token}.{}.{:016x}", u32::MAX, 0), format!("!{token}"));
    let claim = format!("noughts/2 {token} {grant} {history} {token} 8000 elsewhere {request} 2");
    assert!(claim.len() <= limits::MESSAGE);
    let requests = vec![request; limits::WATCHERS + limits::TABS].join(",");
    let pairs = "elsewhere elsewhere 8000 8000 unable unable";
    assert!(format!("room {grant} {requests} {history} {token} {pairs}").len() <= limits::NOTICE);

    world.storage[HOST] = world.storage[HOST].replace(" 14 ", &format!(" {moves} "));
    assert!(Kept::read(&world.storage[HOST]).is_ok());
    world.reload(HOST);
    assert!(!world.client(HOST).can_offer());
    assert!(world.client(HOST).about_next_match().unwrap().contains("no more matches"));
}
