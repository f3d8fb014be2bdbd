//! Matches between honest browsers, and what each is told.

use noughts::{
    Mark,
    app::{
        room::{Client, Command, Event, Kept, Presence, Refusal, Seat, Situation, Terms},
        series::AnyRules,
    },
};

use crate::{
    CLASSIC, secret,
    world::{GUEST, HOST, THIRD, World},
};

fn statuses(world: &World) -> [String; 3] {
    [HOST, GUEST, THIRD].map(|tab| world.client(tab).status())
}

#[test]
fn the_host_keeps_their_mark_and_the_start_swaps() {
    for terms in Terms::ALL {
        let win = if terms.rules == AnyRules::Four { "1212121" } else { "14253" };
        let mut world = World::after(terms, "");
        world.join(&[THIRD]);
        let (host, guest) = (terms.host, !terms.host);
        assert_eq!(statuses(&world), ["You start", "Friend starts", &format!("{host} starts")]);
        world.play(&win[..1]);
        assert_eq!(statuses(&world), ["Friend's turn", "Your turn", &format!("{guest}'s turn")]);
        world.play(&win[1..]);
        assert_eq!(statuses(&world), ["You win", "Friend wins", &format!("{host} wins")]);
        world.play("/");
        assert_eq!(statuses(&world), ["Friend starts", "You start", &format!("{guest} starts")]);
        world.play(&format!("{win}/{win}"));

        let [a, b, c] = [HOST, GUEST, THIRD].map(|tab| world.client(tab));
        assert_eq!([a.mark(), b.mark(), c.mark()], [Some(host), Some(guest), None]);
        assert_eq!(a.tally_columns(), [("Wins", 2), ("Losses", 1), ("Draws", 0)]);
        assert_eq!(b.tally_columns(), [("Wins", 1), ("Losses", 2), ("Draws", 0)]);
        assert_eq!(c.tally_columns()[0], ("X", if host == Mark::X { 2 } else { 1 }));
        let ids: std::collections::BTreeSet<_> = a.finished().map(|it| it.id).collect();
        assert_eq!(ids.len(), 3);
        assert!(
            a.finished().map(|it| (it.id, it.game)).eq(b.finished().map(|it| (it.id, it.game)))
        );
        assert_eq!(c.finished().count(), 0);
    }
}

#[test]
fn a_press_out_of_turn_or_against_the_rules_does_nothing() {
    let mut world = World::after(CLASSIC, "5");
    world.join(&[THIRD]);
    for (tab, number) in [(HOST, 1), (THIRD, 1), (GUEST, 5), (GUEST, 0), (GUEST, 255)] {
        world.act(tab, Event::Play(number));
        world.act(tab, Event::Offer);
        assert_eq!(world.moves(tab), "5");
        assert!(!world.client(tab).offers(Seat::Guest));
    }
}

#[test]
fn the_next_match_takes_an_offer_and_an_answer() {
    for (asker, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut world = World::after(CLASSIC, "519328746");
        world.act(asker, Event::Offer);
        world.restart();
        world.join(&[HOST, GUEST]);
        assert_eq!(world.client(other).status(), "Draw");
        assert!(world.client(asker).about_next_match().unwrap().starts_with("You have offered"));
        assert!(world.client(other).about_next_match().unwrap().starts_with("Your friend offers"));
        world.act(other, Event::Offer);
        assert_eq!(world.moves(asker), "519328746/");
        assert_eq!(world.client(asker).about_next_match(), None);
    }
}

#[test]
fn each_is_told_who_is_there() {
    let mut world = World::new(CLASSIC);
    let situation = |world: &World, tab| world.client(tab).situation();
    assert_eq!(situation(&world, HOST), Situation::Connecting);
    world.look(GUEST);
    assert_eq!(situation(&world, GUEST), Situation::Expired);
    world.act(GUEST, Event::Join);
    assert_eq!(situation(&world, GUEST), Situation::Knocking);
    world.leave(GUEST);
    world.join(&[HOST]);
    assert_eq!(situation(&world, HOST), Situation::Inviting);
    world.leave(HOST);
    assert_eq!(situation(&world, HOST), Situation::Reconnecting);
    world.join(&[GUEST, THIRD]);
    assert_eq!(situation(&world, GUEST), Situation::Knocking);
    world.join(&[HOST]);
    assert_eq!([HOST, GUEST].map(|tab| situation(&world, tab)), [Situation::FriendHere; 2]);
    world.act(HOST, Event::InView(false));
    assert_eq!(situation(&world, GUEST), Situation::FriendElsewhere);
    assert_eq!(
        situation(&world, THIRD),
        Situation::Watching([Presence::Elsewhere, Presence::Here])
    );
    let second = world.open_tab(HOST);
    world.look(second);
    assert_eq!(situation(&world, GUEST), Situation::FriendHere);
    world.leave(GUEST);
    assert_eq!(situation(&world, HOST), Situation::FriendAway);
}

#[test]
fn a_match_resumes_from_any_point_in_either_order() {
    let moves = "14253/152397/5";
    for played in 0..moves.len() {
        for order in [[HOST, GUEST], [GUEST, HOST]] {
            let mut world = World::after(CLASSIC, &moves[..played]);
            world.restart();
            world.reload(order[0]);
            world.join(&[THIRD]);
            world.join(&order);
            world.play(&moves[played..]);
            assert_eq!([HOST, GUEST, THIRD].map(|tab| world.moves(tab)), [moves; 3]);
        }
    }
}

#[test]
fn a_move_made_with_no_relay_arrives_later_and_only_then_counts() {
    let mut world = World::after(CLASSIC, "1425");
    world.leave(HOST);
    world.restart();
    world.act(HOST, Event::Play(3));
    world.reload(HOST);
    assert_eq!(world.client(HOST).status(), "You win");
    assert_eq!(world.client(HOST).finished().count(), 0);
    world.join(&[GUEST, HOST]);
    assert_eq!([HOST, GUEST].map(|tab| world.client(tab).finished().count()), [1, 1]);
}

#[test]
fn a_browser_that_lost_its_last_moves_gets_them_back() {
    let mut world = World::after(CLASSIC, "");
    let old = world.storage[GUEST].clone();
    world.play("1425");
    world.restart();
    world.storage[GUEST] = old;
    world.reload(GUEST);
    world.join(&[GUEST, HOST]);
    assert_eq!(world.moves(GUEST), "1425");
}

#[test]
fn two_tabs_share_a_seat_and_merge_alike_either_way() {
    let mut world = World::after(CLASSIC, "5");
    let second = world.open_tab(GUEST);
    world.join(&[second]);
    world.act(second, Event::Play(1));
    assert_eq!([HOST, GUEST].map(|tab| world.moves(tab)), ["51"; 2]);

    let mut stages = vec![Kept::visitor(world.room, secret(9))];
    for step in ["3", "2", "7", "/", "5", "1"] {
        world.play(step);
        stages.push(world.client(GUEST).kept().clone());
    }
    for (place, later) in stages.iter().enumerate() {
        for earlier in &stages[..place] {
            for (mut one, other) in [(earlier.clone(), later), (later.clone(), earlier)] {
                one.merge(other.clone());
                assert_eq!(&one, later);
            }
        }
    }
}

#[test]
fn a_dead_socket_is_noticed_and_retries_slow_down() {
    let world = World::after(CLASSIC, "5");
    for (event, slept) in [(Event::Tick, 10_000), (Event::Woke, 1), (Event::Tick, 3_600_000)] {
        let mut client = world.client(HOST).clone();
        assert!(matches!(client.handle(event, slept), Some(Command::Send(_))));
        assert_eq!(client.handle(Event::Tick, slept + 4999), None);
        assert_eq!(client.handle(Event::Tick, slept + 5000), Some(Command::Close));
        assert_eq!(client.situation(), Situation::Reconnecting);
    }

    let (mut client, mut now) = (Client::new(Kept::host(CLASSIC, secret(HOST))), 1_000_000);
    for longest in [250, 500, 1000, 2000, 4000, 5000, 5000] {
        assert_eq!(client.handle(Event::Tick, now), Some(Command::Connect));
        client.handle(Event::Closed, now);
        let wait = client.wait(now).unwrap();
        assert!((longest / 2..=longest).contains(&wait), "{wait} for {longest}");
        now += wait;
    }
    assert_eq!(client.situation(), Situation::Unreachable);
    assert_eq!(client.wait(0), Some(0), "a clock that is set back stalls nothing");
}

#[test]
fn only_a_player_left_alone_connects_afresh_and_it_does_not_show() {
    let mut world = World::after(CLASSIC, "5");
    assert!(matches!(
        world.client(HOST).clone().handle(Event::Tick, 30_000),
        Some(Command::Send(_))
    ));
    world.leave(GUEST);
    let mut client = world.client(HOST).clone();
    assert_eq!(client.handle(Event::Tick, 30_000), Some(Command::Connect));
    assert_eq!(client.situation(), Situation::FriendAway);
}

#[test]
fn a_refusal_is_shown_and_retried_only_if_it_may_pass() {
    for refusal in Refusal::ALL {
        let mut client = Client::new(Kept::host(CLASSIC, secret(HOST)));
        let notice = format!("refused {}", refusal.code());
        let outage = [Event::Woke, Event::Closed].repeat(5);
        for event in outage.into_iter().chain([
            Event::Woke,
            Event::Opened,
            Event::Received(&notice),
            Event::Closed,
        ]) {
            client.handle(event, 0);
        }
        assert_eq!(client.situation().to_string(), refusal.to_string());
        assert_eq!(client.wait(0), refusal.may_pass().then_some(10_000));
        assert_eq!(client.handle(Event::Woke, 1), Some(Command::Connect));
    }
}
