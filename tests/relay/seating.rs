//! Who gets the guest's seat, who loses it, and how a seat moves to another browser.

use noughts::{
    Mark,
    app::room::{Event, Kept, Mistyped, Seat, Situation},
};

use crate::{
    CLASSIC, FOUR, secret,
    world::{GUEST, HOST, THIRD, World},
};

#[test]
fn opening_a_link_takes_nothing() {
    let mut world = World::new(CLASSIC);
    world.join(&[HOST]);
    world.look(THIRD);
    assert_eq!(world.situation(THIRD), Situation::Invited(CLASSIC.rules, Mark::O));
    assert_eq!(world.situation(HOST), Situation::Inviting);
    world.join(&[GUEST]);
    assert_eq!([GUEST, THIRD].map(|tab| world.client(tab).seat()), [Some(Seat::Guest), None]);
    assert!(!world.client(THIRD).can_join());
}

#[test]
fn a_seat_left_before_its_first_move_is_free_again() {
    let mut world = World::after(CLASSIC, "5");
    world.leave(GUEST);
    world.join(&[THIRD, GUEST]);
    world.act(GUEST, Event::Play(9));
    world.act(THIRD, Event::Play(1));
    assert_eq!([HOST, GUEST, THIRD].map(|tab| world.moves(tab)), ["51"; 3]);
    assert!(matches!(world.situation(GUEST), Situation::Watching(_)));
}

#[test]
fn a_restart_frees_no_seat_but_the_host_can_give_it() {
    let mut world = World::after(CLASSIC, "5");
    world.restart();
    world.join(&[THIRD, HOST]);
    assert_eq!(world.client(THIRD).seat(), None);
    world.act(HOST, Event::GiveSeat(secret(THIRD).proof()));
    assert!(world.client(THIRD).can_move());
}

#[test]
fn a_visitor_who_came_second_does_not_take_the_seat_at_a_reload() {
    let mut world = World::new(CLASSIC);
    world.join(&[GUEST, THIRD, HOST]);
    world.reload(GUEST);
    world.settle();
    world.look(GUEST);
    assert_eq!(world.client(GUEST).seat(), Some(Seat::Guest));
}

#[test]
fn a_waiting_visitor_still_waits_after_a_reload_until_they_leave() {
    for leaves in [false, true] {
        let mut world = World::new(CLASSIC);
        world.join(&[GUEST]);
        world.reload(GUEST);
        world.look(GUEST);
        if leaves {
            world.act(GUEST, Event::Leave);
        }
        world.join(&[HOST]);
        assert_eq!(world.client(GUEST).seat().is_none(), leaves);
    }
}

#[test]
fn after_a_move_only_the_host_gives_the_seat_and_the_match_goes_on() {
    for restarts in 0..8 {
        let restart_at = |world: &mut World, stage: u8| {
            if restarts >> stage & 1 == 1 {
                world.restart();
                world.join(&[THIRD, HOST]);
            }
        };
        let mut world = World::after(CLASSIC, "14253/142");
        world.leave(GUEST);
        restart_at(&mut world, 0);
        world.join(&[THIRD]);
        assert_eq!(world.situation(THIRD), Situation::Asking(secret(THIRD).proof()));
        assert_eq!(world.client(HOST).askers(), [secret(THIRD).proof()]);
        world.act(HOST, Event::GiveSeat(secret(THIRD).proof()));
        restart_at(&mut world, 1);
        world.act(HOST, Event::Play(5));
        restart_at(&mut world, 2);
        world.look(GUEST);
        world.act(GUEST, Event::Play(9));
        world.act(THIRD, Event::Play(3));
        assert_eq!([HOST, GUEST, THIRD].map(|tab| world.moves(tab)), ["14253/14253"; 3]);
        let heir = world.client(THIRD);
        assert_eq!(heir.tally_columns(), [("Wins", 1), ("Losses", 1), ("Draws", 0)]);
        assert_eq!(heir.finished().count(), 1, "another's match is not on the heir's record");
    }
}

#[test]
fn a_guest_who_returns_first_keeps_the_seat() {
    let mut world = World::after(CLASSIC, "14");
    world.leave(GUEST);
    world.join(&[THIRD]);
    world.handle(HOST, Event::GiveSeat(secret(THIRD).proof()));
    let giving = std::mem::take(&mut world.packets);
    world.look(GUEST);
    world.packets = giving;
    world.settle();
    world.leave(GUEST);
    world.act(HOST, Event::Woke);
    world.look(GUEST);
    assert_eq!(world.client(GUEST).seat(), Some(Seat::Guest));
}

#[test]
fn either_player_carries_their_seat_to_another_browser() {
    for (mover, other, moves, next) in
        [(HOST, GUEST, "14253/5", "1"), (GUEST, HOST, "14253/51", "9")]
    {
        for is_restarted in [false, true] {
            let mut world = World::after(CLASSIC, moves);
            let carried = world.carry(mover);
            world.leave(mover);
            if is_restarted {
                world.restart();
            }
            world.join(&[THIRD, carried, other]);
            // A relay that has forgotten the room asks again for the next match.
            world.act(carried, Event::Offer);
            world.act(carried, Event::Play(next.parse().unwrap()));
            assert_eq!(world.moves(other), format!("{moves}{next}"));
            assert!(world.client(carried).finished().eq(world.client(mover).finished()));
        }
    }
}

#[test]
fn a_seat_link_that_holds_no_seat_is_mistyped() {
    let room = World::new(CLASSIC).room.fragment();
    for fields in
        ["seat=".into(), format!("seat={}", secret(9)), format!("seat={}&guest=1", secret(HOST))]
    {
        assert_eq!(Kept::linked(&format!("{room}&{fields}"), secret(9)), Some(Err(Mistyped)));
    }
}

#[test]
fn that_a_friend_has_gone_for_good_outlasts_the_relay() {
    for (leaver, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut world = World::after(CLASSIC, "14");
        world.act(leaver, Event::Leave);
        assert_eq!(world.situation(leaver), Situation::Left);
        assert!(!world.client(leaver).can_move());
        world.leave(leaver);
        world.restart();
        world.reload(other);
        world.look(other);
        assert_eq!(world.situation(other), Situation::FriendGone);
        world.join(&[leaver]);
        assert_eq!(world.situation(other), Situation::FriendHere);
    }
}

#[test]
fn a_farewell_made_offline_is_owed_until_a_relay_has_it() {
    for (leaver, other) in [(HOST, GUEST), (GUEST, HOST)] {
        for is_restarted in [false, true] {
            let mut world = World::after(CLASSIC, "14");
            world.leave(leaver);
            world.act(leaver, Event::Leave);
            world.reload(leaver);
            assert_eq!(world.situation(leaver), Situation::Leaving);
            assert_eq!(world.situation(other), Situation::FriendAway);
            if is_restarted {
                world.restart();
            }
            assert!(world.client(leaver).kept().owes_farewell());
            world.look(leaver);
            world.look(other);
            assert_eq!(world.situation(other), Situation::FriendGone);
            assert!(!world.client(leaver).kept().owes_farewell());
        }
    }
}

#[test]
fn one_device_can_leave_while_another_plays_on() {
    let mut world = World::after(CLASSIC, "1");
    let phone = world.carry(GUEST);
    world.look(phone);
    world.act(GUEST, Event::Leave);
    assert!(!world.client(GUEST).kept().owes_farewell());
    assert_eq!(world.situation(HOST), Situation::FriendHere);
    assert!(world.client(phone).can_move());
}

#[test]
fn a_guest_who_leaves_before_moving_leaves_the_invitation_open() {
    let mut world = World::after(CLASSIC, "5");
    world.act(GUEST, Event::Leave);
    world.leave(GUEST);
    assert_eq!(world.situation(HOST), Situation::SeatFreed);
    assert!(world.client(HOST).kept().is_taking_part());
    world.join(&[THIRD]);
    assert_eq!(world.situation(HOST), Situation::FriendHere);

    world.act(THIRD, Event::Play(1));
    world.act(THIRD, Event::Leave);
    assert!(!world.client(HOST).kept().is_taking_part());
    assert_eq!(world.client(THIRD).status(), "Match stopped");
    world.act(HOST, Event::Propose(FOUR));
    assert_eq!(world.client(HOST).wanted_terms(), CLASSIC, "nobody is there to accept");
}
