//! A browser of the first release, in a room with one of today.

use noughts::app::room::{Claim, Event, Situation};

use crate::{
    CLASSIC, FOUR, secret,
    world::{GUEST, HOST, THIRD, World},
};

/// Sends a claim of `noughts/1` with these fields after the secret, and returns the answer.
fn say(world: &mut World, sender: usize, fields: &str) -> String {
    let claim = Claim::read(&format!("noughts/1 {} {fields}", secret(sender)), CLASSIC);
    world.forge(&claim.unwrap()).to_string()
}

#[test]
fn as_a_guest_it_sits_down_unasked_and_the_game_never_changes_under_it() {
    let (mut world, guest) = (World::new(CLASSIC), secret(GUEST).proof());
    world.join(&[HOST]);
    assert_eq!(say(&mut world, GUEST, "- - - 1"), format!("room {guest} - - - here here 1 1"));
    world.act(HOST, Event::Propose(FOUR));
    assert!(world.client(HOST).note().contains("too old to change game"));
    world.act(HOST, Event::Play(5));
    world.act(HOST, Event::InView(false));
    let seal = secret(HOST).seal("5");
    let answer = say(&mut world, GUEST, &format!("{guest} 51 {seal} 1"));
    assert_eq!(answer, format!("room {guest} - 51 {seal} away here 1 1"));
    assert_eq!(world.moves(HOST), "51");
}

#[test]
fn as_a_guest_it_is_held_to_no_move_on_the_hosts_word() {
    let (mut world, guest) = (World::new(CLASSIC), secret(GUEST).proof());
    let own = format!("{guest} 1 - 1");
    say(&mut world, GUEST, &own);
    let lie = format!("noughts/2 {} - 14253 - 1 here {guest} 0", secret(HOST));
    world.forge(&Claim::read(&lie, CLASSIC).unwrap());
    assert!(!say(&mut world, GUEST, &own).contains(" 14253 "));
}

#[test]
fn as_a_host_it_seats_a_visitor_who_presses_join() {
    let (mut world, guest) = (World::new(CLASSIC), secret(GUEST).proof());
    world.look(THIRD);
    world.join(&[GUEST]);
    assert_eq!(say(&mut world, HOST, "- - - 1"), format!("room - {guest} - - here unknown 1 0"));
    say(&mut world, HOST, &format!("{guest} 5 - 1"));
    assert_eq!(world.situation(GUEST), Situation::FriendHere);
    assert!(world.client(GUEST).can_move());
}

#[test]
fn as_a_watcher_it_takes_no_seat_and_is_told_when_it_cannot_follow() {
    let mut world = World::after(CLASSIC, "");
    world.leave(GUEST);
    let answer = say(&mut world, THIRD, "- - - 1");
    assert_eq!(answer, format!("room {} - - - here away 1 1", secret(GUEST).proof()));
    world.act(HOST, Event::Propose(FOUR));
    assert_eq!(say(&mut world, THIRD, "- - - 1"), "refused version");
}
