//! One invitation through changes of game and mark.

use noughts::{
    Mark,
    app::room::{Event, Situation, Terms},
};

use crate::{
    CLASSIC, FOUR, VANISHING,
    world::{GUEST, HOST, THIRD, World},
};

fn accept(world: &mut World, tab: usize) {
    let (name, press) = world.client(tab).answer().unwrap();
    assert_eq!(name, "Accept");
    world.act(tab, press);
}

#[test]
fn the_link_stays_good_whatever_the_host_changes_to() {
    for terms in Terms::ALL {
        let mut world = World::new(CLASSIC);
        world.join(&[HOST]);
        world.play("5");
        world.act(HOST, Event::Propose(VANISHING));
        world.act(HOST, Event::Propose(terms));
        world.restart();
        world.look(HOST);
        world.look(GUEST);
        assert_eq!(world.situation(GUEST), Situation::Invited(terms.rules, !terms.host));
        world.join(&[GUEST]);
        assert_eq!(world.client(GUEST).status(), "Friend starts");
    }
}

#[test]
fn of_two_quick_changes_the_second_stands() {
    for last in [FOUR, CLASSIC] {
        let mut world = World::after(CLASSIC, "");
        world.handle(HOST, Event::Propose(VANISHING));
        world.act(HOST, Event::Propose(last));
        assert_eq!([HOST, GUEST].map(|tab| world.client(tab).terms()), [last; 2]);
    }
}

#[test]
fn either_proposes_and_the_other_accepts_and_the_tally_carries_on() {
    for (asker, other, mark) in [(HOST, GUEST, "X"), (GUEST, HOST, "O")] {
        let mut world = World::after(CLASSIC, "14253");
        world.join(&[THIRD]);
        world.act(THIRD, Event::Propose(FOUR));
        world.act(asker, Event::Propose(FOUR));
        world.restart();
        world.reload(asker);
        world.join(&[other, asker]);
        assert_eq!(world.client(asker).terms(), CLASSIC);
        let note = format!("Your friend proposes Four in a Row, with you as {mark}.");
        assert_eq!(world.client(other).note(), note);
        accept(&mut world, other);
        assert_eq!(world.client(GUEST).status(), "You start");
        world.play("12121232");

        let host = world.client(HOST);
        assert_eq!(host.tally_columns(), [("Wins", 2), ("Losses", 0), ("Draws", 0)]);
        assert_eq!(host.finished().map(|it| it.mark).collect::<Vec<_>>(), [Mark::X, Mark::O]);
        assert_eq!([HOST, GUEST].map(|tab| world.client(tab).answer()), [None; 2]);
    }
}

#[test]
fn a_proposal_in_mid_match_stands_until_it_is_answered_or_withdrawn() {
    let mut world = World::after(CLASSIC, "14");
    let second = world.open_tab(GUEST);
    world.look(second);
    world.act(GUEST, Event::Propose(FOUR));
    world.play("2");
    assert!(world.client(HOST).note().ends_with("This match would not count."));
    let (_, withdraw) = world.client(second).answer().unwrap();
    world.act(second, withdraw);
    world.act(GUEST, Event::Woke);
    assert_eq!(world.client(HOST).answer(), None);

    world.act(GUEST, Event::Propose(VANISHING));
    accept(&mut world, HOST);
    assert_eq!(world.moves(GUEST), "142c");
    assert_eq!(
        (world.client(HOST).status(), world.client(HOST).finished().count()),
        ("You start".into(), 0)
    );
}

#[test]
fn an_offer_of_the_same_game_answers_a_proposal() {
    let mut world = World::after(CLASSIC, "14253");
    world.act(HOST, Event::Propose(FOUR));
    world.act(GUEST, Event::Offer);
    assert!(world.client(HOST).note().starts_with("Your friend offers"));
    world.act(HOST, Event::Offer);
    assert_eq!((world.moves(GUEST), world.client(GUEST).answer()), ("14253/".into(), None));
}

#[test]
fn a_change_that_only_one_has_seen_outlasts_the_relay_and_second_thoughts() {
    for next in [FOUR, VANISHING] {
        let mut world = World::after(CLASSIC, "142");
        world.act(GUEST, Event::Propose(FOUR));
        world.leave(GUEST);
        accept(&mut world, HOST);
        world.restart();
        world.act(GUEST, Event::Play(5));
        world.act(HOST, Event::Propose(next));
        world.join(&[GUEST, HOST]);
        assert_eq!([HOST, GUEST].map(|tab| world.moves(tab)), ["142f"; 2]);
    }
}

#[test]
fn a_match_that_ends_on_a_detour_is_there_for_the_records() {
    let mut world = World::after(CLASSIC, "1425");
    world.act(GUEST, Event::InView(false));
    world.play("3");
    assert_eq!(world.client(GUEST).finished().count(), 1);
}

#[test]
fn of_proposals_from_two_devices_on_one_seat_the_later_stands() {
    let mut world = World::after(CLASSIC, "14");
    let phone = world.carry(HOST);
    world.look(phone);
    world.act(HOST, Event::Propose(FOUR));
    world.act(phone, Event::Propose(VANISHING));
    world.act(HOST, Event::Woke);
    accept(&mut world, GUEST);
    assert_eq!([HOST, phone, GUEST].map(|tab| world.client(tab).terms()), [VANISHING; 3]);
}

#[test]
fn what_one_device_of_the_hosts_can_prove_holds_when_another_speaks_last() {
    let mut world = World::after(CLASSIC, "142");
    let phone = world.carry(HOST);
    world.act(GUEST, Event::Propose(FOUR));
    world.leave(GUEST);
    accept(&mut world, HOST);
    world.restart();
    world.act(GUEST, Event::Play(5));
    [HOST, phone, GUEST].into_iter().for_each(|tab| world.look(tab));
    assert_eq!([HOST, phone, GUEST].map(|tab| world.moves(tab)), ["142f"; 3]);
}
