//! The guest's seat changes hands: whom the host picks, that it lasts, and whose records gain what.

use noughts::app::room::{Claim, Event, Notice, Proof, Seat, Situation, limits};

use crate::{
    CLASSIC, FOUR, hello, secret,
    world::{GUEST, HOST, THIRD, World},
};

fn proof(browser: usize) -> Proof {
    secret(browser).proof()
}

/// The guest disconnects, and the host's tab gives their seat to the third browser.
fn hand_over(world: &mut World, host: usize) {
    world.leave(GUEST);
    world.join(&[THIRD]);
    world.act(host, Event::GiveSeat(proof(THIRD)));
    assert_eq!(world.client(THIRD).seat(), Some(Seat::Guest));
}

fn records(world: &World, tab: usize) -> usize {
    world.client(tab).finished().count()
}

#[test]
fn the_host_sees_every_visitor_and_picks_any() {
    for pick in 0..3 {
        let mut world = World::after(CLASSIC, "14");
        world.leave(GUEST);
        let visitors = [THIRD, world.new_browser(), world.new_browser()];
        let second_tab = world.open_tab(THIRD);
        visitors.iter().rev().for_each(|&visitor| world.look(visitor));
        world.join(&visitors);
        world.look(second_tab);
        assert_eq!(world.client(HOST).askers(), visitors.map(proof), "in the order of asking");
        for visitor in visitors {
            assert!(world.client(visitor).note().contains(&proof(visitor).name()));
            assert_eq!(world.client(visitor).askers(), []);
        }
        world.act(HOST, Event::GiveSeat(proof(visitors[pick])));
        assert_eq!(visitors.iter().position(|&it| world.client(it).seat().is_some()), Some(pick));
        assert!(visitors.iter().all(|&it| !world.client(it).kept().is_waiting()));
    }
}

#[test]
fn a_visitor_learns_no_other_name_and_the_host_learns_all() {
    let mut world = World::after(CLASSIC, "14");
    world.leave(GUEST);
    for visitor in 10..10 + limits::WATCHERS {
        let Notice::Room(view) = world.forge(&hello(visitor)) else { panic!() };
        assert!(view.requests.iter().map(|it| it.visitor).eq([proof(visitor)]));
    }
    assert_eq!(world.client(HOST).askers().len(), limits::WATCHERS);
}

#[test]
fn a_declined_visitor_is_told_and_can_ask_again() {
    let mut world = World::after(CLASSIC, "14");
    world.leave(GUEST);
    let friend = world.new_browser();
    world.join(&[THIRD, friend]);
    world.act(friend, Event::Decline(proof(THIRD)));
    assert_eq!(world.client(HOST).askers().len(), 2, "only the host declines");
    world.act(HOST, Event::Decline(proof(THIRD)));
    assert_eq!(world.situation(THIRD), Situation::Declined);

    world.restart();
    world.reload(THIRD);
    [THIRD, friend, HOST].into_iter().for_each(|tab| world.look(tab));
    assert_eq!(world.client(HOST).askers(), [proof(friend)]);
    world.act(HOST, Event::GiveSeat(proof(THIRD)));
    assert_eq!(world.client(THIRD).seat(), None);
    world.act(THIRD, Event::Join);
    world.act(HOST, Event::GiveSeat(proof(THIRD)));
    assert_eq!(world.client(THIRD).seat(), Some(Seat::Guest));
}

#[test]
fn no_device_that_missed_a_handover_undoes_it() {
    // The host's laptop and the old guest know nothing of what the phone and the heir have done.
    let (laptop, phone) = (HOST, 3);
    let tabs = [laptop, GUEST, THIRD, phone];
    for code in 0..256 {
        let order = [0, 2, 4, 6].map(|shift| tabs[code >> shift & 3]);
        if !order.contains(&laptop) || !order.contains(&THIRD) {
            continue;
        }
        let mut world = World::after(CLASSIC, "142");
        assert_eq!(world.carry(laptop), phone);
        world.leave(laptop);
        world.look(phone);
        hand_over(&mut world, phone);
        world.act(THIRD, Event::Play(5));
        world.restart();
        for tab in order {
            world.look(tab);
            assert_eq!(world.client(THIRD).seat(), Some(Seat::Guest), "{order:?}");
        }
        world.look(GUEST);
        assert_eq!(world.client(GUEST).seat(), None, "{order:?}");
        world.act(laptop, Event::Play(3));
        assert_eq!([laptop, GUEST, THIRD].map(|tab| world.moves(tab)), ["14253"; 3], "{order:?}");
    }
}

#[test]
fn in_a_forgotten_room_the_heir_gets_all_that_any_device_of_the_hosts_knows() {
    for is_laptop_first in [false, true] {
        let mut world = World::after(CLASSIC, "14253/142");
        let phone = world.carry(HOST);
        world.leave(GUEST);
        world.restart();
        world.join(&if is_laptop_first { [HOST, phone] } else { [phone, HOST] });
        world.leave(HOST);
        world.look(THIRD);
        assert_eq!([phone, THIRD].map(|tab| world.moves(tab)), ["14253/142"; 2]);
        hand_over(&mut world, phone);
        world.act(phone, Event::Play(5));
        world.act(THIRD, Event::Play(3));
        world.look(HOST);
        assert_eq!([HOST, phone, THIRD].map(|tab| world.moves(tab)), ["14253/14253"; 3]);
    }
}

#[test]
fn an_heir_is_asked_about_the_hosts_proposal() {
    for is_restarted in [false, true] {
        let mut world = World::after(CLASSIC, "142");
        if is_restarted {
            world.restart();
        }
        world.act(HOST, Event::Propose(FOUR));
        hand_over(&mut world, HOST);
        assert_eq!(world.moves(THIRD), "142");
        assert_eq!(world.client(THIRD).headline(), "Your friend proposes Four in a Row.");
    }
}

#[test]
fn what_the_old_guest_plays_with_such_a_device_is_void() {
    let mut world = World::after(CLASSIC, "142");
    let phone = world.carry(HOST);
    world.leave(HOST);
    world.look(phone);
    hand_over(&mut world, phone);
    world.act(THIRD, Event::Play(5));
    world.restart();
    world.join(&[HOST, GUEST]);
    world.act(GUEST, Event::Play(9));
    world.join(&[THIRD, phone]);
    world.act(phone, Event::Play(3));
    assert_eq!([phone, THIRD].map(|tab| world.moves(tab)), ["14253"; 2]);
    assert_eq!(world.situation(GUEST), Situation::Replaced);
    assert_eq!(world.situation(HOST), Situation::Contradicted);
}

#[test]
fn a_handover_that_the_host_did_not_sign_is_nothing() {
    let mut world = World::after(CLASSIC, "142");
    hand_over(&mut world, HOST);
    let signed = world.client(HOST).kept().claim().grant.unwrap().to_string();
    let (own, heir) = (proof(GUEST).to_string(), proof(THIRD).to_string());
    for forged in [signed.replace(&heir, &own), signed.replace(&heir, &own).replace(".1.", ".2.")] {
        let claim = format!("noughts/2 {} {forged} 1425 - 1 here - 0", secret(GUEST));
        world.restart();
        world.forge(&Claim::read(&claim, CLASSIC).unwrap());
        world.join(&[HOST, THIRD]);
        assert!(world.client(THIRD).can_move());
    }
}

#[test]
fn a_match_that_ends_while_the_guest_is_away_is_theirs_though_the_seat_is_not() {
    for (is_confirmed, is_restarted) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let mut world = World::after(CLASSIC, "142");
        world.handle(GUEST, Event::Play(5));
        let sent = world.packets.remove(0);
        world.deliver(sent);
        if is_confirmed {
            world.settle();
        }
        world.leave(GUEST);
        world.act(HOST, Event::Play(3));
        hand_over(&mut world, HOST);
        world.act(HOST, Event::Offer);
        world.act(THIRD, Event::Offer);
        (0..5).for_each(|ply| world.act([THIRD, HOST][ply % 2], Event::Play([1, 4, 2, 5, 3][ply])));
        if is_restarted {
            world.restart();
        }
        [HOST, GUEST, THIRD].into_iter().for_each(|tab| world.look(tab));
        world.reload(GUEST);
        let carried = world.carry(THIRD);
        world.look(carried);

        let ids = |tab| world.client(tab).finished().map(|it| it.id).collect::<Vec<_>>();
        assert_eq!(ids(HOST).len(), 2);
        assert_eq!([ids(GUEST), ids(THIRD)].concat(), ids(HOST));
        assert_eq!(ids(carried), ids(THIRD));
    }
}

#[test]
fn a_match_that_the_heir_finishes_is_only_theirs() {
    let mut world = World::after(CLASSIC, "142");
    hand_over(&mut world, HOST);
    world.act(GUEST, Event::Play(9));
    world.act(THIRD, Event::Play(5));
    world.act(HOST, Event::Play(3));
    world.look(GUEST);
    assert_eq!([HOST, GUEST, THIRD].map(|tab| records(&world, tab)), [1, 0, 1]);
    assert_eq!(
        world.client(GUEST).note(),
        "Your seat was given to someone else, so you are watching."
    );

    world.leave(THIRD);
    world.act(GUEST, Event::Join);
    world.act(HOST, Event::GiveSeat(proof(GUEST)));
    assert_eq!((world.client(GUEST).seat(), records(&world, GUEST)), (Some(Seat::Guest), 0));
}

#[test]
fn nothing_overwrites_what_a_displaced_guest_has_played() {
    let mut world = World::after(CLASSIC, "14253/5");
    hand_over(&mut world, HOST);
    world.look(GUEST);
    let stored = world.storage[GUEST].clone();

    // The host's own program and a puppet play the evening again, with another end.
    let mut replay = World::after(CLASSIC, "");
    replay.leave(GUEST);
    replay.join(&[THIRD]);
    (0..5).for_each(|ply| replay.act([HOST, THIRD][ply % 2], Event::Play([7, 4, 8, 5, 9][ply])));
    let lie = replay.forge(&hello(9)).to_string();
    assert!(lie.contains(" 74859 "));
    world.act(GUEST, Event::Received(&lie));
    assert_eq!((world.situation(GUEST), &world.storage[GUEST]), (Situation::Replaced, &stored));
    assert_eq!(records(&world, GUEST), 1);
}

#[test]
fn a_seat_link_from_before_a_handover_holds_no_seat_after_it() {
    let mut world = World::after(CLASSIC, "142");
    let carried = world.carry(GUEST);
    hand_over(&mut world, HOST);
    world.look(carried);
    assert_eq!(world.client(carried).seat(), None);
    assert!(world.client(THIRD).can_move());
}
